"""The forms for the figures and tables of the post-battle sequence."""
