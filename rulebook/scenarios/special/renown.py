"""What the Gauntlet's crowd hands out: Starkschutz, the Harlequin's name, and a price on a hooligan's head."""

from dataclasses import replace
from typing import Any

from rulebook.mayhem.figures import SETTLEMENTS
from rulebook.mayhem.keeping import Bounty
from rulebook.postbattle.aftermath import Aftermath, Kinds
from rulebook.steps import Option
from rulebook.warbands.outfitting import new_item
from rulebook.wording import counted

STARKSCHUTZ, HARLEQUIN, HOOLIGAN = "starkschutz", "Harlequin", "Hooligan’s Hatred"
_FORMS = ("sword", "axe", "hammer")


def _take_starkschutz(after: Aftermath) -> None:
    if STARKSCHUTZ in after.held.found:
        after.say("Starkschutz has been won before, and there is no other.")
        return
    catalogue = after.rules.catalogue
    forms = (catalogue.items[f"{STARKSCHUTZ}-{form}"] for form in _FORMS)
    question = "The winner takes Starkschutz, a mastercraft double-handed weapon. In which form?"
    chosen = after.choose("form", question, [Option(form.key, form.name, form.text) for form in forms])
    weapon = new_item(after.roster, catalogue, chosen)
    after.claimed.append(STARKSCHUTZ)
    after.roster = replace(after.roster, stash=(*after.roster.stash, weapon))
    after.say(f"{after.roster.name} wins {weapon.name}. It goes into the stash.", headline=True)


def _hail_harlequin(after: Aftermath) -> None:
    """The name is the warband's, so it stands even if he has died of his wounds."""
    settings, keeping, args = after.rules.settings, after.roster.mayhem, after.step.args
    name, turns = after.roster.warrior(args["warrior"]).name, counted(args["turns"], "turn")
    after.say(f"{name} of {after.roster.name} is the Harlequin, with {turns} on the platform.", headline=True)
    after.causes.append((args["warrior"], f"The Harlequin of the Gauntlet, with {turns} on the platform."))
    if settings.loyalty:
        options = [
            Option(key, town, f"Loyalty {keeping.loyalty.get(key, 0)} now.") for key, town in SETTLEMENTS.items()
        ]
        town = after.choose("settlement", f"{name} is the Harlequin. Where does the warband gain 1 loyalty?", options)
        _keep(after, loyalty={**keeping.loyalty, town: keeping.loyalty.get(town, 0) + 1})
        after.add(f"The warband gains 1 loyalty with {SETTLEMENTS[town]}.")
    if settings.reputations and HARLEQUIN not in keeping.reputations:
        value = settings.mayhem.harlequin_value
        _keep(after, reputations={**keeping.reputations, HARLEQUIN: value or 0})
        after.add(f"It earns the {HARLEQUIN} reputation{'' if value is None else f', at {value}'}.")
        if value is None:
            after.refer(f"The {HARLEQUIN} reputation has no value yet, and stands at 0.")


def _post_bounty(after: Aftermath) -> None:
    settings, bounties = after.rules.settings, after.roster.mayhem.bounties
    wanted = {bounty.warrior for bounty in bounties if bounty.name == HOOLIGAN}
    shooters = map(after.roster.warrior, after.step.args["warriors"])
    hooligans = [each for each in shooters if each.status in ("active", "captive") and each.number not in wanted]
    if not settings.bounties or not hooligans:
        return
    prize, rise = settings.mayhem.hooligan_prize, settings.mayhem.hooligan_rise or 0
    posted = (Bounty(each.number, HOOLIGAN, prize or 0, rise, after.held.turn) for each in hooligans)
    _keep(after, bounties=(*bounties, *posted))
    for each in hooligans:
        price = "" if prize is None else f", at {prize} gc"
        after.say(f"{each.name} took aim at the platform, and earns the {HOOLIGAN} bounty{price}.", headline=True)
    if prize is None:
        after.refer(f"The {HOOLIGAN} bounty has no prize yet, and stands at 0 gc.")


def _keep(after: Aftermath, **changes: Any) -> None:
    after.roster = replace(after.roster, mayhem=replace(after.roster.mayhem, **changes))


KINDS: Kinds = {
    "starkschutz": (_take_starkschutz, "GAU-10"),
    "harlequin": (_hail_harlequin, "GAU-8"),
    "hooligans": (_post_bounty, "GAU-6"),
}
