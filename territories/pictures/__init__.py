"""The map as a picture, to download or print."""
