"""House rules: what an organiser has written, and how it is laid over the packs."""
