"""The rolls that a captive's fate needs."""

from rulebook.postbattle.aftermath import Kinds

KINDS: Kinds = {}
