"""The computer's territory fund."""

from collections.abc import Iterator
from functools import partial

from campaign import ledger
from campaign.deeds import Deed
from campaign.models import Campaign, Player, Turn
from campaign.operations import Operation
from rulebook.computer import defending, second_warband
from rulebook.computer.defending import Purchase
from rulebook.refusal import Refusal
from rulebook.roster import Roster
from rulebook.warbands.catalogue import Catalogue
from territories.boards import survey
from territories.defence import buying
from territories.models import Territory
from turns.computer.seeing import sight_of, whims
from turns.deploying import raising
from warbands import founding
from warbands.raising import draft_of

_PATIENCE = (2, 7)  # turns that a seat will save for a further warband: some would rather build
_LEAST_GOLD = 15  # with less, it does not even look at the map


def spend_fund(campaign: Campaign, turn: Turn, player: Player) -> Iterator[Deed]:
    """COMP-4, in Diplomacy: another warband, defence units, hired defenders and enhancements."""
    if not campaign.ruleset.settings.has_map or (fund := ledger.balance(ledger.fund_of(player)).gold) < _LEAST_GOLD:
        return
    rows = survey(campaign)
    if not rows.board.owned_by(player.key):
        return
    sight = sight_of(campaign, turn, player, rows)
    affordable = fund >= campaign.ruleset.settings.warband_price
    # A draft that is under way is the work of the person for whom the computer stands in.
    if affordable and defending.wants_a_warband(sight) and not draft_of(player):
        for place in defending.mustering_grounds(sight)[:1]:
            yield Deed("warband.raise", partial(_raise, player=player, territory=rows.territories[place]), player)
    patience = max(_PATIENCE) if player.user_id else whims(campaign, player, "patience").choice(_PATIENCE)
    if purchase := defending.best_purchase(sight, defending.spare_gold(sight, fund, patience)):
        territory = rows.territories[purchase.territory]
        yield Deed("defence.buy", partial(_buy, player=player, territory=territory, purchase=purchase), player)


def _raise(op: Operation, player: Player, territory: Territory) -> None:
    def draw_up(draft: Roster, catalogue: Catalogue) -> Roster:
        if (roster := second_warband.within(draft, catalogue, op.ruleset.settings.warband_price)) is None:
            raise Refusal("No warband of this list can be raised for that price.", "WAR-5")
        return roster

    founding.roll_spells_left(op, founding.edit(op, raising.begin(op, player), draw_up))
    raising.found(op, player, territory.number)


def _buy(op: Operation, player: Player, territory: Territory, purchase: Purchase) -> None:
    if purchase.kind == "defence":
        buying.buy_unit(op, player, territory, purchase.key, purchase.models, list(purchase.gear))
    elif purchase.kind == "hired":
        buying.hire_defender(op, player, territory, purchase.key)
    else:
        buying.build(op, player, territory, purchase.key)
