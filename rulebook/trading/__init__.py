"""The trading post: buying, selling and moving gear between battles."""
