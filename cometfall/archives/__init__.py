"""One campaign as one file, with its history and pictures. docs/archive-format.md describes the file."""
