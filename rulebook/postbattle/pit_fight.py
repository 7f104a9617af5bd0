"""POST-2: Sold to the Pits. The fight is played with miniatures, so the player says who won."""

from collections.abc import Mapping

from rulebook.postbattle.aftermath import Aftermath, Kinds
from rulebook.postbattle.applying import apply, apply_row, roll_on
from rulebook.postbattle.scope import Scope
from rulebook.roster import Warrior
from rulebook.steps import Option
from rulebook.wording import listed


def fight(after: Aftermath) -> None:
    if not (hero := after.active(after.step.args["warrior"])):
        return
    pit, catalogue = after.tables.pit_fight, after.rules.catalogue
    foe, scope = catalogue.hired_swords[pit.against], Scope(pit.name, hero.number)
    question = f"{pit.name}. {hero.name} must fight a {foe.name}, and gets the charge on a {pit.charges_on} or more."
    charger = hero.name if after.roll("charge", "D6", question).total >= pit.charges_on else f"The {foe.name}"
    gear = [catalogue.items[key] for key in foe.gear[0]]
    question = (
        f"{charger} charges. The {foe.name} has {_figures(foe.profile)}, with {listed(each.noun for each in gear)}. "
        "Fight it out with miniatures, until one is out of action. Who won?"
    )
    options = [
        Option("won", f"{hero.name} won", f"{_figures(hero.profile)}. {_carried(hero)}."),
        Option("lost", f"The {foe.name} won", " ".join(f"{each.name}: {each.text}" for each in gear)),
    ]
    won = after.choose("winner", question, options) == "won"
    after.say(f"{hero.name} {'beats' if won else 'loses to'} the {foe.name}.", headline=True, about=hero.number)
    apply(after, pit.won if won else pit.lost, scope)
    if not won:
        _roll_for_the_loser(after, hero, scope)


def _roll_for_the_loser(after: Aftermath, hero: Warrior, about: Scope) -> None:
    table, worst = after.tables.serious_injuries, after.tables.pit_fight.loser_rolls_up_to
    row, scope = roll_on(after, table, about, f"$warrior lost. Roll for a serious injury: only up to {worst} counts.")
    while scope.rolled > worst:
        row, scope = roll_on(
            after, table, about, f"A new roll for $warrior, as the last ({scope.rolled}) was over {worst}."
        )
    after.say(f"{hero.name}: {row.name}.", about=hero.number)
    apply_row(after, row, scope)


def _figures(profile: Mapping[str, int]) -> str:
    return " ".join(f"{key}{value}" for key, value in profile.items())


def _carried(hero: Warrior) -> str:
    return listed(item.name for item in hero.items) or "Unarmed"


KINDS: Kinds = {"pit-fight": (fight, "POST-2")}
