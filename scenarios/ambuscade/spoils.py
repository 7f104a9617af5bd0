"""AMB-10: what changes hands after an Ambuscade."""

from collections.abc import Sequence
from dataclasses import replace

from campaign import ledger
from campaign.operations import Operation
from rulebook.scenarios.cache import Marker, haul_of, markers_of, plunder
from rulebook.scenarios.special.ambuscade import secured
from rulebook.wording import counted, listed
from scenarios.ambuscade.records import ambushes
from scenarios.engagements import Engagement
from scenarios.models import Battle
from warbands import rosters
from warbands.models import Roster

REPUTATION = "Against All Odds"


def share_out(op: Operation, engagement: Engagement) -> None:
    """A defender who concedes gives up the whole cache. A game that is awarded or drawn unplayed moves nothing."""
    battle, winner = engagement.battle, engagement.winner
    if battle.ending == Battle.Ending.UNPLAYED:
        return
    ambush = ambushes(op.campaign, battle=battle).get()
    attacker, defender = op.reload(ambush.attacker), op.reload(ambush.defender)
    held = winner is not None and winner.player == defender.player
    markers = markers_of(engagement.set_up)
    taken = _taken(engagement, markers, raided=winner is not None and not held)
    text = f"{attacker} secured {counted(len(taken), 'marker')} from {defender}, out of {len(markers)}."
    op.log(text, "AMB-10", icon="stash", topic=battle.topic, signed=False)
    if taken:
        _hand_over(op, battle, taken, attacker, defender)
    kept = haul_of([marker for marker in markers if marker not in taken]).value
    text = f"What {defender} kept of its cache was worth {kept}."
    op.log(text, "AMB-9", secret_to=[defender.player], icon="stash", topic=battle.topic, signed=False)
    if held and op.ruleset.settings.reputations:
        _honour(op, battle, defender)


def _taken(engagement: Engagement, markers: Sequence[Marker], raided: bool) -> Sequence[Marker]:
    if engagement.battle.ending in (Battle.Ending.SIMULATED, Battle.Ending.FORFEITED):
        return markers[::2] if raided else ()  # IDLE-2
    if engagement.report:
        return secured(engagement.report, engagement.muster)
    return markers if raided else ()


def _hand_over(op: Operation, battle: Battle, taken: Sequence[Marker], attacker: Roster, defender: Roster) -> None:
    if not (attacker.treasury and defender.treasury):
        return
    loot = plunder(taken, rosters.read(attacker), rosters.read(defender), *ledger.balance(defender.treasury))
    lost, won = f"Lost to {attacker} in {battle}", f"Taken from {defender} in {battle}"
    ledger.enter(op, defender.treasury, lost, gold=-loot.gold, shards=-loot.shards, rule="AMB-10")
    ledger.enter(op, attacker.treasury, won, gold=loot.gold, shards=loot.shards, rule="AMB-10")
    rosters.store(op, defender, loot.defender, f"in {battle}")
    rosters.store(op, attacker, loot.attacker, f"in {battle}")
    text = f"The markers that {attacker} secured were worth {haul_of(taken).value}."
    text += f" It took {listed(loot.taken) or 'nothing'}."
    if loot.missing:
        text += f" {defender} no longer had {listed(loot.missing)}."
    parties = [attacker.player, defender.player]
    op.log(text, "AMB-10", secret_to=parties, icon="coins", topic=battle.topic, signed=False)


def _honour(op: Operation, battle: Battle, defender: Roster) -> None:
    roster = rosters.read(defender)
    value = roster.mayhem.reputations.get(REPUTATION, 0) + 1
    keeping = replace(roster.mayhem, reputations={**roster.mayhem.reputations, REPUTATION: value})
    op.change(defender, mayhem=keeping.as_json())
    text = f"{defender} now has the reputation {REPUTATION} at {value}."
    op.log(text, "AMB-10", icon="laurel", topic=battle.topic, signed=False)
