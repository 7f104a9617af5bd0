"""The view for the club's screen."""
