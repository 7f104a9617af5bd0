"""What the territory fund buys: defence units, hired defenders and enhancements."""
