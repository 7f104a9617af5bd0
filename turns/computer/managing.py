"""The computer's warband: founding it, spending its treasury, and answering whatever awaits its seat."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple
from uuid import UUID

from campaign.deeds import Deed
from campaign.models import Campaign, Phase, Player, Turn
from campaign.operations import Operation
from rulebook.computer import banners, shopping
from rulebook.mayhem.keeping import Keeping
from rulebook.warbands.catalogue import core_catalogue
from rulebook.warbands.legality import problems
from rulebook.wording import listed
from scenarios import friendlies
from scenarios.ambuscade import attempts
from scenarios.models import Body, Captive
from turns.computer import gaoling, parleying
from turns.computer.spending import carry_out, plan_for
from turns.disbanding import ending
from turns.models import Deal
from warbands import founding, rosters
from warbands.models import Roster
from warbands.workshop import keeping


def found(campaign: Campaign, player: Player) -> Iterator[Deed]:
    """A warband for a seat that has none: at the muster, after a collapse, or joining late."""
    draft, catalogue = founding.first_warband(player), campaign.ruleset.catalogue
    if draft and draft.founded:
        return
    whim = f"{campaign.seed or campaign.slug}/{player.key}/founding"
    list_key = draft.list_key if draft else player.list_key
    if list_key not in catalogue.lists or catalogue.withheld(catalogue.lists[list_key]):
        in_use = Player.objects.filter(campaign=campaign, withdrawn=False).values_list("list_key", flat=True)
        list_key = banners.least_used(catalogue, list(in_use), whim)
    taken = [row.name.casefold() for row in Roster.objects.filter(campaign=campaign, founded=True)]
    name = draft.name if draft and draft.name.casefold() not in taken else banners.banner(list_key, taken, whim)
    yield Deed("warband.found", partial(_found, player=player, list_key=list_key, name=name), player)


def _found(op: Operation, player: Player, list_key: str, name: str) -> None:
    """A draft that is legal is founded. One that is not gives way, and is kept in its player's workshop."""
    if draft := founding.first_warband(player):
        value = rosters.read(draft)
        if not problems(value, op.ruleset.catalogue):
            founding.rename(op, draft, name)
            founding.found_as_it_stands(op, op.reload(draft))
            return
        if player.user and not keeping.fits(value, core_catalogue()):
            warriors = listed(warrior.name for warrior in value.active)
            text = f"The draft of {draft} could not be founded, and the workshop has no house rules to keep it by."
            op.log(f"{text} It had {warriors}.", "COMP-7", secret_to=[player], icon="computer")
        elif player.user:
            saved = keeping.keep(player.user, value)
            text = f"The draft of {draft} could not be founded, and is kept in your workshop as {saved}."
            op.log(text, "COMP-7", secret_to=[player], icon="computer")
    founding.found_ready_made(op, player, list_key, name)


def spend_treasury(campaign: Campaign, turn: Turn, player: Player) -> Iterator[Deed]:
    """In Diplomacy: recruit and equip, with the next upkeep put by. All of one warband's shopping is one deed."""
    rules = campaign.ruleset
    rows = list(rosters.warbands_of(campaign).filter(player=player).select_related("treasury"))
    for row in rows:
        if purchases := plan_for(row, rules):
            yield Deed("treasury.spend", partial(carry_out, roster=row, purchases=purchases), player)
        elif len(rows) == 1 and not player.user_id and shopping.is_spent(rosters.read(row), rules.catalogue):
            yield Deed("warband.disband", partial(ending.disband, roster=row), player)


def replies(campaign: Campaign, turn: Turn, players: list[Player]) -> Iterator[Deed]:
    """In any phase: deals, friendlies, captives, Rescues and the like that await these seats."""
    if players:
        concerned = _concerned(campaign, turn)
        for player in players:
            yield from _replies_of(campaign, turn, player, concerned)


def _replies_of(campaign: Campaign, turn: Turn, player: Player, concerned: "_Concerned") -> Iterator[Deed]:
    if player.pk in concerned.captives:
        yield from gaoling.captives(campaign, turn, player)
    if player.pk in concerned.bodies:
        yield from gaoling.slain(campaign, player)
    if player.pk in concerned.deals:
        yield from parleying.deals(campaign, player)
    if player.pk in concerned.ambushers:
        yield from parleying.lie_in_wait(campaign, turn, player)
    if turn.phase == Phase.COMBAT and campaign.ruleset.settings.ambuscades:
        yield from parleying.make_camp(campaign, player)
    yield from parleying.games(concerned.offers, player)


class _Concerned(NamedTuple):
    """The seats that may have something of each kind to answer."""

    captives: set[UUID]
    bodies: set[UUID]
    deals: set[UUID]
    ambushers: set[UUID]
    offers: list[friendlies.Offer]


def _concerned(campaign: Campaign, turn: Turn) -> _Concerned:
    """The steward asks for every seat after every change, and the answer is nearly always nobody."""
    held = Captive.objects.filter(campaign=campaign, fate=Captive.Fate.HELD).order_by()
    bodies = Body.objects.filter(campaign=campaign, turn=turn.number).order_by()
    deals = Deal.objects.filter(turn=turn, state=Deal.State.OPEN).values_list("recipient", flat=True)
    stores = (
        [] if attempts.why_closed(campaign, turn) else rosters.warbands_of(campaign).values_list("player", "mayhem")
    )
    return _Concerned(
        {seat for parties in held.values_list("holder__player", "warrior__roster__player") for seat in parties},
        set(bodies.values_list("claimant__player", flat=True)),
        set(deals) if turn.phase == Phase.DIPLOMACY else set(),
        {seat for seat, kept in stores if Keeping.from_json(kept).ambush_points},
        friendlies.offers(campaign) if turn.phase == Phase.COMBAT else [],
    )
