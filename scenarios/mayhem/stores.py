"""What a player does between battles under Mayhem's options: buying, and packing."""

from collections.abc import Callable
from dataclasses import replace

from campaign import ledger
from campaign.operations import Operation
from rulebook import roster as values
from rulebook.mayhem import buying, options, packing
from rulebook.mayhem.keeping import Container, Keeping
from rulebook.refusal import Refusal
from rulebook.wording import counted
from scenarios.market import require_open
from scenarios.models import PostBattle
from warbands import rosters
from warbands.models import Roster

Loads = Callable[[tuple[Container, ...]], dict[int, packing.Load]]


def purse_of(roster: Roster) -> ledger.Balance:
    return ledger.balance(roster.treasury) if roster.treasury else ledger.Balance()


def why_no_ambush_point(roster: Roster) -> str:
    fought = PostBattle.objects.filter(roster=roster, outcome__part="warband").exists()
    return "" if fought else f"Ambush Points are bought after a battle, and {roster} has yet to fight one."


def buy_ambush_point(op: Operation, roster: Roster) -> None:
    roster, value = _between_battles(op, roster, "ambush_points")
    if cause := why_no_ambush_point(roster):
        raise Refusal(cause, "AMB-1")
    keeping, price = buying.buy_ambush_point(value.mayhem)
    _pay(op, roster, value, keeping, price, "Bought an Ambush Point", "AMB-1")
    text = f"{roster} bought an Ambush Point for {price} gc, and has {counted(keeping.ambush_points, 'point')}."
    op.log(text, "AMB-1", secret_to=[roster.player], icon="moon")


def buy_container(op: Operation, roster: Roster, name: str, agreed: str) -> None:
    """`agreed` is the price that the player was shown."""
    roster, value = _between_battles(op, roster, "containers")
    keeping, price = buying.buy_container(value.mayhem, op.ruleset.settings.mayhem, name)
    if str(price) != agreed:
        raise Refusal(f"“{name}” now costs {price} gc. Nothing was bought.", "MAY-2")
    _pay(op, roster, value, keeping, price, f"Bought the container “{name}”", "MAY-2")
    op.log(f"{roster} bought the container “{name}”: {price} gc.", "MAY-2", icon="stash")


def pack(op: Operation, roster: Roster, loads: Loads) -> None:
    """`loads` is given the containers as they are packed now."""
    roster, value = _between_battles(op, roster, "containers")
    gold, shards = purse_of(roster)
    now = packing.packed(value, gold, shards, op.ruleset.settings)
    rosters.store(op, roster, packing.repack(value, loads(now), gold, shards))
    op.log(f"{roster} repacked its containers.", "MAY-2", secret_to=[roster.player], icon="stash")


def _between_battles(op: Operation, roster: Roster, topic: str) -> tuple[Roster, values.Roster]:
    roster = require_open(op, roster)
    value = rosters.read(roster)
    options.require(topic, op.ruleset.settings, value.mayhem)
    return roster, value


def _pay(op: Operation, roster: Roster, value: values.Roster, bought: Keeping, price: int, why: str, rule: str) -> None:
    if roster.treasury is None:
        raise Refusal(f"{roster} has no treasury.")
    ledger.enter(op, roster.treasury, why, gold=-price, rule=rule)
    rosters.store(op, roster, replace(value, mayhem=bought))
