"""Taking up a campaign that was begun elsewhere."""
