"""Each turn told as a story, with the players' own reports."""
