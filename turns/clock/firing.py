def fire_deadlines() -> None:
    """STUB"""
