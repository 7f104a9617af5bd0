"""House rules as a whole: the page that players read, and the file that clubs share."""
