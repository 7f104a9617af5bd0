"""House rules: reading them, and the forms that write them."""
