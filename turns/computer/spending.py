"""Carrying out the computer's shopping, by the functions that the recruiting page and the trading post call."""

from collections.abc import Sequence
from dataclasses import replace

from campaign import ledger
from campaign.operations import Operation
from rulebook.computer import shopping
from rulebook.computer.purchases import Buy, Enlist, HandOut, HireSword, Purchase, Reinforce, SeekVeterans, Sell
from rulebook.ruleset import Ruleset
from rulebook.trading.gear import Stall
from scenarios.recruiting import hiring
from scenarios.trading import dealing
from scenarios.trading.counter import Counter
from turns.computer.answering import see_through
from warbands import errands, rosters
from warbands.models import Roster
from warbands.whereabouts import whereabouts


def plan_for(roster: Roster, rules: Ruleset) -> list[Purchase]:
    gold = ledger.balance(roster.treasury).gold if roster.treasury else 0
    stall = Stall(rosters.read(roster), rules, tuple(whereabouts(roster).away))
    return shopping.plan(stall, gold, careful=roster.player.user_id is not None)


def carry_out(op: Operation, roster: Roster, purchases: Sequence[Purchase]) -> None:
    """A plan that ends with dice is followed by another, once they have been rolled."""
    counter = Counter.open(op, roster)
    for purchase in purchases:
        _make(counter, purchase)
        counter = replace(counter, roster=op.reload(roster), stall=replace(counter.stall, roster=purchase.roster))
    if purchases[-1].needs_dice:
        for errand in errands.unfinished(roster):
            see_through(op, errand.sequence)
        if more := plan_for(op.reload(roster), op.ruleset):
            carry_out(op, roster, more)


def _make(counter: Counter, purchase: Purchase) -> None:
    op, roster = counter.op, counter.roster
    match purchase.act:
        case Enlist(unit, name, models, mutations):
            hiring.hire_new(op, roster, unit, name, models, mutations)
        case Reinforce(group, with_prisoner):
            hiring.reinforce(op, roster, group, with_prisoner=with_prisoner)
        case SeekVeterans():
            hiring.roll_for_veterans(op, roster, app_dice=True)
        case HireSword(key, as_favour):
            hiring.hire_sword(op, roster, key, as_favour=as_favour)
        case Buy(key, warrior):
            dealing.buy(counter, key, purchase.price, warrior=warrior)
        case HandOut(item, warrior):
            dealing.move(counter, item.number, item.name, warrior)
        case Sell(item, pieces):
            dealing.sell(counter, item.number, item.name, -purchase.price // pieces, pieces)
