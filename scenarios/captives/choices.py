"""A captor's choices, in the words that ask for them to be confirmed."""

from dataclasses import dataclass

from rulebook.captives import fates
from rulebook.refusal import Refusal, objection
from rulebook.roster import Warrior
from rulebook.ruleset import Ruleset
from rulebook.wording import listed
from scenarios.captives import dooms, holding
from scenarios.models import Captive
from warbands import rosters

RELEASE = "release"


@dataclass(frozen=True)
class Choice:
    key: str
    label: str
    icon: str
    gain: str
    consequences: list[str]
    rule: str
    obstacle: Refusal | None = None


def choices(captive: Captive, hero: Warrior, rules: Ruleset) -> list[Choice]:
    customs, holder = rules.captives, captive.holder
    raised = fates.raised_as(holder.list_key, rules)
    gear = listed(item.name for item in fates.plunder(hero))
    whither = "Lost, since a garrison has no stash" if captive.with_garrison else f"To the stash of {holder}"
    consequences = [f"{hero.name} never returns.", f"{whither}: {gear}." if gear else "There is no gear to keep."]
    purse = "territory fund" if captive.with_garrison else "treasury"
    words = {
        "sold": ("Sell to slavers", f"{customs.slavers_pay} gc for the {purse}"),
        "raised": ("Kill and raise", f"A free {raised.name}" if raised else ""),
        "sacrificed": ("Sacrifice", f"+{fates.sacrifice_earns(holder.list_key, rules)} experience for your leader"),
    }
    found = []
    for doom in fates.dooms(None if captive.with_garrison else rosters.read(holder), rules):
        (label, gain), obstacle = words[doom], objection(dooms.foresee, captive, doom, rules)
        found.append(Choice(doom, label, dooms.ICONS[doom], gain, consequences, fates.RULES[doom], obstacle))
    goes = "leaves the campaign" if holding.why_homeless(captive) else f"goes back to {captive.home}"
    return [*found, Choice(RELEASE, "Release", "key", "For nothing", [f"{hero.name} {goes}, gear and all."], "CAP-2")]
