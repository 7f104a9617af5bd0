"""What is dropped from anybody's words, however they arrive."""

import re

_BREAKS = re.compile(r"[\v\f\x85\u2028\u2029]")  # what word processors paste for a new line
# Control characters, halves of characters, and the marks that would reverse whatever follows somebody's words.
UNSHOWABLE = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff\u202a-\u202e\u2066-\u2069]")


def showable(text: str) -> str:
    return UNSHOWABLE.sub("", _BREAKS.sub("\n", text))
