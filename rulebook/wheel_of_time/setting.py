from rulebook.ruleset import Ruleset


def in_its_setting(rules: Ruleset) -> Ruleset:
    return rules
