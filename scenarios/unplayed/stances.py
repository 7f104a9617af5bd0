"""Saying how a game should be settled: by simulation, or at the table."""

from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from campaign.models import Player
from campaign.operations import STEWARD, Operation
from rulebook.refusal import Refusal
from rulebook.wording import listed
from scenarios.dates.pledges import counts, pledges_of
from scenarios.engagements import Engagement, Party, still_open
from scenarios.models import Battle
from scenarios.models.unplayed import Stance

Stances = dict[UUID, Stance]  # by player


class Turnout(NamedTuple):
    party: Party
    turned_up: bool
    did: str  # to follow the player's name; empty if they have done nothing


def stances_of(battle: Battle) -> Stances:
    return {each.player_id: each for each in Stance.objects.filter(battle=battle).select_related("stand_in")}


def yet_to_agree(engagement: Engagement, stances: Stances) -> list[Party]:
    """IDLE-1: a computer's seat always agrees."""
    agreed = {player for player, stance in stances.items() if stance.would_simulate}
    return [party for party in engagement.playing if not party.player.computer and party.player.pk not in agreed]


def turnouts(engagement: Engagement, stances: Stances, deadline: datetime | None) -> list[Turnout]:
    """IDLE-5: what each side has done towards playing. With no deadline, any date counts."""
    pledges, found = pledges_of(engagement.battle), []
    for party in engagement.playing:
        stance, dates = stances.get(party.player.pk), [each for each in pledges if each["seat"] == party.player.seat]
        did = ["is ready to play"] if stance and stance.would_play else []
        did += [f"{each['how']} a date" for each in dates if counts(each, deadline)][-1:]
        did += [f"named {stance.stand_in} as a stand-in"] if stance and stance.stand_in else []
        too_late = f"{dates[-1]['how']} only a date after the deadline" if dates else ""
        found.append(Turnout(party, bool(did), listed(did) or too_late))
    return found


def turned_up(engagement: Engagement, stances: Stances, deadline: datetime | None = None) -> list[Party]:
    return [each.party for each in turnouts(engagement, stances, deadline) if each.turned_up]


def still_unplayed(op: Operation, battle: Battle) -> Engagement:
    engagement = still_open(op, battle)
    if not engagement.unplayed:
        raise Refusal("A data sheet shows that this game was played, so it is settled by its sheets.", "SHEET-1")
    return engagement


def take_stance(op: Operation, battle: Battle, player: Player, **changes: object) -> bool:
    """False if that was the side's stance already."""
    stance = Stance.objects.filter(battle=battle, player=player).first() or op.create(
        Stance(battle=battle, player=player)
    )
    if all(getattr(stance, name) == value for name, value in changes.items()):
        return False
    op.change(stance, **changes)
    return True


def agree_to_simulate(op: Operation, battle: Battle, player: Player, agrees: bool = True) -> None:
    """IDLE-1."""
    still_unplayed(op, battle).playing_party(player)
    if take_stance(op, battle, player, would_simulate=agrees):
        said = f"agreed to have {battle} simulated" if agrees else f"would rather play {battle} after all"
        op.log(f"{player} {said}.", "IDLE-1", icon="computer", topic=battle.topic)
    if agrees:
        op.start_work(STEWARD, op.campaign.pk)


def say_ready(op: Operation, battle: Battle, player: Player, ready: bool = True) -> None:
    """IDLE-5."""
    still_unplayed(op, battle).playing_party(player)
    if take_stance(op, battle, player, would_play=ready):
        said = "is ready" if ready else "is no longer ready"
        op.log(f"{player} {said} to play {battle}.", "IDLE-5", icon="battle", topic=battle.topic)


def order_simulation(op: Operation, battle: Battle) -> None:
    """IDLE-1: the organiser's word."""
    battle = still_unplayed(op, battle).battle
    if not battle.to_simulate:
        op.change(battle, to_simulate=True)
        op.log(f"The organiser had {battle} simulated.", "IDLE-1", icon="gavel", topic=battle.topic)
    op.start_work(STEWARD, op.campaign.pk)
