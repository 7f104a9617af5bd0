"""CAP-3 to CAP-5: selling, raising and sacrificing a captive."""

from campaign.models import Player
from campaign.operations import Operation
from rulebook.captives import fates
from rulebook.captives.fates import Doom, Doomed
from rulebook.captives.steps import sale_of
from rulebook.refusal import Refusal
from rulebook.ruleset import Ruleset
from rulebook.wording import listed
from scenarios.captives import holding
from scenarios.engaged import why_engaged
from scenarios.models import Captive
from warbands import errands, rosters
from warbands.models import Roster

_DEEDS: dict[Doom, str] = {
    "sold": "{captor} sold {captive} to slavers.",
    "raised": "{captor} killed {captive}, and raised the corpse as a Zombie.",
    "sacrificed": "{captor} sacrificed {captive}.",
}
_OCCASIONS: dict[Doom, str] = {
    "sold": "in a sale to slavers by {captor}",
    "raised": "at the hands of {captor}, to rise as a Zombie",
    "sacrificed": "on the altar of {captor}",
}
ICONS: dict[Doom, str] = {"sold": "coins", "raised": "grave", "sacrificed": "enh-altar"}


def require_at_rest(roster: Roster, rule: str) -> None:
    if cause := why_engaged(roster, counting_sale=False):
        raise Refusal(cause, rule)
    if errand := errands.unfinished(roster).first():
        raise Refusal(f"Finish this first: {errand.sequence.title}.")


def foresee(captive: Captive, doom: Doom, rules: Ruleset) -> Doomed:
    """The two rosters as that would leave them, or a refusal."""
    captor = None if captive.with_garrison else rosters.read(captive.holder)
    doomed = fates.meet_doom(doom, rosters.read(captive.home), captive.warrior.number, captor, rules)
    require_at_rest(captive.holder, "CAP-1")
    if fates.lacks_leader(doomed.home) and (cause := why_engaged(captive.home, counting_sale=False)):
        raise Refusal(f"{cause} Who leads it cannot be settled before then.", "CAP-1")
    return doomed


def condemn(op: Operation, captive: Captive, captor: Player, doom: Doom) -> None:
    captive = holding.in_hand(op, captive, captor)
    holder, name = captive.holder, captive.warrior.name
    gear = [item.name for item in fates.plunder(rosters.read(captive.home).warrior(captive.warrior.number))]
    doomed = foresee(captive, doom, op.ruleset)
    said = [_DEEDS[doom].format(captor=captive.captor_name, captive=captive)]
    if gear:
        said.append(f"{'Into the stash' if doomed.captor else 'Lost, with no warband to keep it'}: {listed(gear)}.")
    op.rely_on(holder)
    if doomed.captor:
        rosters.store(op, holder, doomed.captor, f"when {name} was {doom}")
    key, url = f"captive/{captive.key}", captive.get_absolute_url()
    if doom == "sold":
        steps, app_dice = [sale_of(name, to_fund=captive.with_garrison)], op.ruleset.settings.dice == "app"
        errands.start(op, holder, key=key, title=f"The sale of {name}", steps=steps, url=url, app_dice=app_dice)
    elif doom == "sacrificed" and doomed.captor and (leader := doomed.captor.leader):
        said.append(f"{leader.name} now has {leader.experience} experience.")
        if fates.advance_is_due(leader, op.ruleset):
            errands.start(op, holder, key=key, title=f"An advance for {leader.name}", steps=[holding.ADVANCES], url=url)
    op.log(" ".join(said), fates.RULES[doom], icon=ICONS[doom], headline=True)
    holding.close(op, captive, Captive.Fate(doom), doomed.home, _OCCASIONS[doom].format(captor=captive.captor_name))
