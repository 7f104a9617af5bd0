"""The JSON API. It parses, authorises and describes; what it does and shows is decided by the pages' own code."""
