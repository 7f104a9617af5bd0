"""Gold and wyrdstone. A purse is the sum of its ledger, and is never overdrawn."""

from collections.abc import Iterable
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import QuerySet, Sum

from campaign import writing
from campaign.models import LedgerLine, Player, Purse
from campaign.operations import Operation
from campaign.prepared import first, prepared
from rulebook.refusal import Refusal
from rulebook.wording import counted


class Balance(NamedTuple):
    gold: int = 0
    shards: int = 0


def fund_of(player: Player) -> Purse:
    return Purse.objects.get(player=player, kind=Purse.Kind.FUND)


def balances(purse_ids: Iterable[UUID]) -> dict[UUID, Balance]:
    found = dict.fromkeys(purse_ids, Balance())
    sums = LedgerLine.objects.filter(purse__in=found).order_by().values_list("purse")
    for purse_id, gold, shards in sums.annotate(Sum("gold"), Sum("shards")):
        found[purse_id] = Balance(gold, shards)
    return found


def balance(purse: Purse | UUID) -> Balance:
    sums = first(_sums(purse))
    return Balance(*sums[1:]) if sums else Balance()


@prepared
def _sums(purse: Purse) -> "QuerySet[LedgerLine, Any]":
    return LedgerLine.objects.filter(purse=purse).order_by().values_list("purse").annotate(Sum("gold"), Sum("shards"))


def enter(
    op: Operation, purse: Purse, reason: str, *, gold: int = 0, shards: int = 0, detail: str = "", rule: str = ""
) -> None:
    """Add a line: amounts above 0 come in, and those below go out."""
    if not gold and not shards:
        return
    if shards > 0 and op.ruleset.settings.wheel_of_time:
        raise Refusal("There is no wyrdstone in the Wheel of Time.", "WOT-3")
    if gold < 0 or shards < 0:
        held = balance(purse)
        name = purse.get_kind_display()
        if held.gold + gold < 0:
            raise Refusal(f"That takes {-gold} gc, and the {name} holds {held.gold} gc.", "TER-2")
        if held.shards + shards < 0:
            raise Refusal(f"That takes {counted(-shards, 'shard')}, and the {name} holds {held.shards}.")
    op.rely_on(purse)
    op.forget()
    line = LedgerLine(
        campaign=op.campaign,
        operation=op.record,
        purse=purse,
        turn=op.turn_number,
        gold=gold,
        shards=shards,
        reason=reason,
        detail=detail,
        rule=rule,
    )
    writing.insert_rows([line])
