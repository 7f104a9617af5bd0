"""Inboxes, and the outbox that takes news to email and Discord. `turns.herald` decides what is news."""
