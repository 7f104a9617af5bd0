"""Putting a campaign away, deleting a campaign or an account, and taking up play after a restore."""
