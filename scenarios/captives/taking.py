"""Noting who has fallen into whose hands."""

from collections.abc import Sequence
from dataclasses import asdict

from campaign.operations import Operation
from rulebook.captives.awakening import may_claim
from rulebook.outcome import Enemy
from rulebook.postbattle.aftermath import Aftermath, Fallen
from rulebook.scenarios.forces import Force
from scenarios.captives import holding
from scenarios.models import Body, Captive, Participant, PostBattle
from scenarios.rescue import offering
from warbands import rosters
from warbands.models import Roster


def record(op: Operation, post_battle: PostBattle, after: Aftermath) -> None:
    if not after.taken and not after.slain:
        return
    present = Participant.objects.filter(side__battle=post_battle.battle, side__conceded=False)
    enemies = list(present.exclude(side=post_battle.side).select_related("roster__player").order_by("side", "position"))
    for fallen in after.taken:
        _take(op, post_battle, fallen, enemies)
    for fallen in after.slain:
        _offer_body(op, post_battle, fallen, enemies)


def _take(op: Operation, post_battle: PostBattle, fallen: Fallen, enemies: Sequence[Participant]) -> None:
    holder = next((each.roster for each in enemies if _is(each.roster, fallen.to)), None)
    if holder is None:
        return
    warrior = post_battle.roster.warriors.get(number=fallen.hero.number)
    corrected = list(Captive.objects.filter(warrior=warrior, fate=Captive.Fate.HELD))
    holding.drop_offers(op, corrected)
    op.change_many((earlier, {"fate": Captive.Fate.RULED}) for earlier in corrected)
    captive = op.create(Captive(warrior=warrior, post_battle=post_battle, holder=holder))
    op.rely_on(holder)
    if holder.kind == Roster.Kind.DISBANDED:
        holding.release_all(op, holder)
    else:
        offering.offer(op, captive)


def _offer_body(op: Operation, post_battle: PostBattle, fallen: Fallen, enemies: Sequence[Participant]) -> None:
    """CAP-6: the warband that felled him has the first claim."""
    warbands = [each for each in enemies if each.roster.kind == Roster.Kind.WARBAND]
    for each in sorted(warbands, key=lambda each: not _is(each.roster, fallen.to)):
        fought = [fighter.number for fighter in Force.from_json(each.muster).fighters]
        if may_claim(rosters.read(each.roster), fought, op.ruleset):
            warrior = post_battle.roster.warriors.get(number=fallen.hero.number)
            op.delete_many(Body.objects.filter(warrior=warrior))  # from a death that an organiser corrected
            body = op.create(Body(warrior=warrior, hero=asdict(fallen.hero), claimant=each.roster, turn=op.turn_number))
            op.log(f"{each.roster} may cast the Spell of Awakening on {body}.", "CAP-6", icon="spell")
            return


def _is(roster: Roster, enemy: Enemy) -> bool:
    number = 0 if roster.kind == Roster.Kind.GARRISON else roster.number
    return (roster.player.seat, number) == (enemy.seat, enemy.roster)
