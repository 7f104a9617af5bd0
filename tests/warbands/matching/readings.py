"""Readings to match, under the shipped rules unless house rules are given."""

from rulebook.house.checking import check
from rulebook.house.written import merged
from rulebook.house_rules import ruleset_for
from rulebook.roster import CHARACTERISTICS
from rulebook.settings import Settings
from warbands.importing.matching import match
from warbands.importing.reading import Line, Piece, Reading

CAPTAIN = Line("Otto", "Mercenary Captain", "hero", experience=20)


def profile(*figures):
    return dict(zip(CHARACTERISTICS, figures, strict=True))


def pieces(*names):
    return tuple(Piece(name) for name in names)


def under(written, reading, choices=None):
    result = match(reading, ruleset_for(Settings(), written), written, choices)
    if result.additions:
        check(Settings(), merged(written, result.additions))
    return result


def matched(*lines, list_name="Reikland", written=None, choices=None, **more):
    return under(written or {}, Reading("Test", "The Lost", list_name, lines, **{"gold": 0} | more), choices)


def broken(result, rule):
    return " ".join(sentence for sentence, cited in result.warnings if cited == rule)


def match_of(result, written):
    return next(each for each in result.matches if each.written == written)
