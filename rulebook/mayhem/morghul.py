from rulebook.ruleset import Ruleset


def with_morghul(rules: Ruleset) -> Ruleset:
    return rules
