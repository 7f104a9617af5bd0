"""Tables that were laid out for a battle."""
