def make_rounds() -> None:
    """STUB"""
