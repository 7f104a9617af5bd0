def send_outbox() -> None:
    """STUB"""
