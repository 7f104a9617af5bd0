"""RES-1: opening the game once both sides are free to play it."""

from dataclasses import asdict

from campaign.models import Work
from campaign.operations import Operation
from rulebook.rescue.camp import CAPTIVE
from rulebook.rescue.captive import as_found
from scenarios.engaged import why_engaged
from scenarios.extra_games import open_extra_game
from scenarios.models import Battle, Captive, Participant
from scenarios.models.rescues import Rescue
from scenarios.mustering import Contingent
from scenarios.rescue.ending import bring_home
from warbands import rosters
from warbands.models import Roster
from warbands.stepping import COLLAPSED


def guards_of(captive: Captive) -> list[Contingent]:
    """His captor's warband, or else all of the garrison that took him."""
    if not captive.with_garrison:
        return [Contingent(captive.holder)]
    fought = Participant.objects.filter(
        side__battle=captive.post_battle.battle, side__player=captive.holder.player, roster__kind=Roster.Kind.GARRISON
    )
    return [Contingent(each.roster, "garrison") for each in fought.select_related("roster__player")]


def why_not_yet(captive: Captive) -> str:
    """Why the game cannot open just now. Empty if it can."""
    guards = [each.roster for each in guards_of(captive)]
    for roster in (captive.home, *guards):
        if cause := why_engaged(roster, counting_sale=False):
            return cause
    if Work.objects.filter(task=COLLAPSED, subject__in=[captive.home.pk, captive.holder_id], state=Work.State.PENDING):
        return "One of the warbands has broken up."
    fighting = Participant.objects.filter(roster__in=guards).exclude(side__battle__state=Battle.State.SETTLED)
    if captive.with_garrison and fighting.exists():
        return f"{captive.captor_name} is in another game, which has no result yet."
    return ""


def open_game(op: Operation, rescue: Rescue) -> None:
    """There is no game if either side has nobody fit to play it."""
    captive = rescue.captive
    home, guards = captive.home, [each for each in guards_of(captive) if _can_fight(each.roster)]
    op.rely_on(captive, captive.warrior)
    if not _can_fight(home):
        op.log(f"{home} has nobody fit to rescue {captive.warrior.name}.", "RES-1", icon="lock", signed=False)
        op.change(rescue, state=Rescue.State.LAPSED)
    elif not guards:
        op.log(f"{captive.captor_name} has nobody fit to guard {captive}.", "RES-1", icon="key", signed=False)
        bring_home(op, rescue)
    else:
        prefix = f"{home.player.seat}-{home.number}"
        found = as_found(rosters.read(home), captive.warrior.number, prefix, op.ruleset.catalogue)
        news = f"{home} set out to rescue {captive.warrior.name} from {captive.captor_name}."
        facts, parent = {CAPTIVE: asdict(found)}, captive.post_battle.battle
        battle = open_extra_game(op, Battle.Occasion.RESCUE, guards, [Contingent(home)], news, facts, parent)
        op.change(rescue, state=Rescue.State.OPEN, battle=battle)


def _can_fight(roster: Roster) -> bool:
    return any(not warrior.misses for warrior in rosters.read(roster).active)
