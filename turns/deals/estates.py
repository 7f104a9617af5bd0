"""Reading what two players have to deal with, and writing what a deal does to it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from campaign import ledger
from campaign.models import Campaign, Player, Purse
from campaign.operations import Operation
from rulebook import deals
from rulebook.deals import Account, BetweenWarbands, Custody, Estate, Land, Part, Prisoner, Settlement, Wyrdstone
from rulebook.refusal import Refusal
from rulebook.ruleset import Ruleset
from scenarios.captives import holding, records
from scenarios.engaged import why_engaged
from scenarios.models import Captive
from territories.boards import Survey, store_board, survey
from warbands import rosters
from warbands.models import Roster


@dataclass(frozen=True)
class Inventory:
    """The estate, with the row behind each of its keys."""

    estate: Estate
    rules: Ruleset
    map: Survey
    warbands: dict[Account, Roster]
    purses: dict[Account, Purse]
    captives: dict[str, Captive]

    def warbands_of(self, player: Player) -> list[Roster]:
        return [row for row in self.warbands.values() if row.player == player]

    def captives_of(self, player: Player) -> list[Captive]:
        return [row for row in self.captives.values() if row.holder.player == player]

    def judge(self, parts: Sequence[Part], *, payers: Collection[Player], known: Collection[Player]) -> Settlement:
        """What the deal would do, or a refusal. Only the purses of `payers` are tried, and only `known` ones told."""
        settlement = deals.settle(self.estate, parts, self.rules)
        touched = {account for part in parts if isinstance(part, BetweenWarbands) for account in part.accounts}
        selling = {account for part in parts if isinstance(part, Wyrdstone) for account in part.accounts}
        for account, row in self.warbands.items():
            if account in touched and (cause := why_engaged(row, counting_sale=account in selling)):
                raise Refusal(cause, "DIP-3")
        deals.check_purses(self.estate, settlement.payments, _keys(payers), _keys(known))
        return settlement


def take_inventory(campaign: Campaign, turn: int, parties: Sequence[Player]) -> Inventory:
    rows = survey(campaign)
    founded = list(rosters.warbands_of(campaign).filter(player__in=parties).select_related("treasury"))
    warbands: dict[Account, Roster] = {(row.player.key, row.number): row for row in founded}
    purses: dict[Account, Purse] = {(player.key, None): ledger.fund_of(player) for player in parties}
    purses |= {account: row.treasury for account, row in warbands.items() if row.treasury}
    held, values = ledger.balances(purse.pk for purse in purses.values()), rosters.read_many(founded)
    captives = {row.key: row for row in records.held(campaign).filter(holder__player__in=parties)}
    estate = Estate(
        rows.board,
        turn,
        warbands={account: values[row.pk] for account, row in warbands.items()},
        gold={account: held[purse.pk].gold for account, purse in purses.items()},
        shards={account: held[purse.pk].shards for account, purse in purses.items()},
        captives={key: _custody(row) for key, row in captives.items()},
    )
    return Inventory(estate, campaign.ruleset, rows, warbands, purses, captives)


def store_settlement(op: Operation, before: Inventory, parts: Sequence[Part], settlement: Settlement) -> None:
    places = [part.territory for part in parts if isinstance(part, Land)]
    places += [each.to for each in settlement.withdrawals if each.to]
    op.rely_on(*(before.map.territories[key] for key in places))
    store_board(op, before.estate.board, settlement.board)
    for account, value in settlement.warbands.items():
        op.rely_on(before.warbands[account])
        rosters.store(op, before.warbands[account], value)
    for part in parts:
        if isinstance(part, Prisoner):
            captive = holding.in_hand(op, before.captives[part.captive], before.map.players[part.giver])
            if part.target:
                holding.hand_over(op, captive, before.warbands[part.taker, part.target.number])
            else:
                holding.set_free(op, captive, Captive.Fate.TRADED)
    # What comes in is entered first, since it counts toward what goes out.
    for payment in settlement.payments:
        reason = f"From {before.map.players[payment.payer[0]]}, in a deal"
        ledger.enter(op, before.purses[payment.payee], reason, gold=payment.gold, shards=payment.shards, rule="DIP-3")
    for payment in settlement.payments:
        reason = f"To {before.map.players[payment.payee[0]]}, in a deal"
        ledger.enter(op, before.purses[payment.payer], reason, gold=-payment.gold, shards=-payment.shards, rule="DIP-3")


def _custody(captive: Captive) -> Custody:
    captor, owner = captive.parties
    return Custody(captor.key, None if holding.why_homeless(captive) else owner.key, holding.why_waiting(captive))


def _keys(players: Collection[Player]) -> set[str]:
    return {player.key for player in players}
