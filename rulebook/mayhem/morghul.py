"""GAU-11: Morghul, with the figures that a campaign's organiser has given him."""

from dataclasses import replace

from rulebook.ruleset import Ruleset

MORGHUL = "morghul"


def with_morghul(rules: Ruleset) -> Ruleset:
    figures, swords = rules.settings.mayhem, rules.catalogue.hired_swords
    terms = {"cost": figures.morghul_fee, "upkeep": figures.morghul_upkeep, "rating": figures.morghul_rating}
    if not (supplied := {name: figure for name, figure in terms.items() if figure is not None}):
        return rules
    swords = {**swords, MORGHUL: swords[MORGHUL].model_copy(update=supplied)}
    return replace(rules, catalogue=rules.catalogue.model_copy(update={"hired_swords": swords}))
