from typing import Any

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpResponse
from django.views.decorators.http import require_POST

from campaign.models import Campaign, Player
from campaign.operations import Operation
from campaign.pages import member_view, page, seat_or_404
from campaign.submits import attempt, came_from, go
from campaign.views.answering import answer_posted
from campaign.visibility import Viewer
from rulebook.postbattle.carriers import MAP
from rulebook.refusal import objection
from rulebook.trading import gear, prices, searching, studying
from rulebook.trading.buying import MOST_AT_ONCE
from rulebook.trading.wares import forms_of
from rulebook.warbands.limits import most_models, size
from scenarios import market
from scenarios.trading import shelves
from scenarios.trading.counter import ROLLED
from scenarios.trading.forms import DealForm
from territories.defence.forge import rarity_bonus
from warbands import rosters
from warbands.models import Roster
from warbands.views.errands import answer_form, errand_context


@member_view
def post(viewer: Viewer, seat: int, number: int) -> HttpResponse:
    shopper, form = _own_warband(viewer, seat, number), answer_form(viewer)
    if done := answer_posted(viewer, form):
        return done
    stall, asked = _stall(viewer, shopper), viewer.request.GET
    customer = next((each for each in stall.at_hand if str(each.number) == asked.get("for")), None)
    rolled_at = f"{viewer.url('trading:post', seat, number)}?{ROLLED}=1"
    errand = errand_context(viewer, shopper.roster, form, rolled_at) if ROLLED in asked else {"answer_form": form}
    context = {
        "customer": customer,
        "query": asked.get("q", ""),
        "shelves": (shown := shelves.shelves(stall, customer, asked.get("q", ""))),
        "nothing_matches": all(shelf.hidden for shelf in shown),
        "finds": shelves.finds(stall),
        "searchers": [hero.name for hero in searching.searchers(stall)],
    }
    return _page(viewer, shopper, stall, "post", context | errand)


@member_view
def ware(viewer: Viewer, seat: int, number: int, key: str) -> HttpResponse:
    shopper = _own_warband(viewer, seat, number)
    stall = _stall(viewer, shopper)
    if key not in stall.rules.catalogue.items or stall.rules.catalogue.items[key].found_only:
        raise Http404
    forms = forms_of(stall.roster, stall.rules, key)
    wanted = next((each for each in forms if each.name == viewer.request.GET.get("as")), forms[0])
    searchers = stall.roster.heroes if wanted.rarity is not None else ()
    forge = rarity_bonus(shopper.roster.player) if searchers else 0
    offers = [shelves.offer(stall, wanted, warrior) for warrior in stall.at_hand]
    context = {
        "ware": wanted,
        "forms": forms,
        "offers": sorted(offers, key=lambda offer: bool(offer.problem)),
        "users": [offer.warrior.name for offer in offers if offer.warrior and not offer.problem],
        "searches": [searching.search_by(stall, hero, wanted, forge) for hero in searchers],
        "amounts": [(pieces, pieces * wanted.price) for pieces in range(1, MOST_AT_ONCE + 1)],
        "stashed": sum((item.key, item.material) == (key, wanted.material) for item in stall.roster.stash),
    }
    return _page(viewer, shopper, stall, "ware", context)


@member_view
def all_gear(viewer: Viewer, seat: int, number: int) -> HttpResponse:
    shopper = _own_warband(viewer, seat, number)
    stall = _stall(viewer, shopper)
    shown = (each for each in stall.roster.warriors if each.status in ("active", "captive"))
    context = {"piles": gear.piles(stall.roster.stash), "carriers": [(each, stall.absence(each)) for each in shown]}
    return _page(viewer, shopper, stall, "gear", context)


@member_view
def piece(viewer: Viewer, seat: int, number: int, item: int) -> HttpResponse:
    shopper = _own_warband(viewer, seat, number)
    stall = _stall(viewer, shopper)
    if objection(gear.holding, stall.roster, item):
        return go(viewer.request, viewer.url("trading:gear", seat, number))
    held, catalogue = gear.holding(stall.roster, item), stall.rules.catalogue
    equipment, material = catalogue.items.get(held.item.key), catalogue.materials.get(held.item.material)
    each = prices.sale_price(stall.roster, catalogue, held.item)
    amounts = [held.pieces] if held.holder else range(1, len(gear.pile_of(stall.roster, held.item)) + 1)
    context = {
        "held": held,
        "texts": [part.text for part in (equipment, material, held.item) if part and part.text],
        "fixed": gear.parting_problem(stall, held),
        "takers": shelves.takers(stall, held),
        "no_stowing": objection(gear.move, stall, item, None),
        "no_sale": objection(gear.sell, stall, item, held.pieces),
        "each": each,
        "sales": [(pieces, pieces * each) for pieces in amounts],
        "is_map": held.item.key == MAP,
        "is_tome": held.item.key == studying.TOME,
        "students": [hero for hero in stall.at_hand if not objection(studying.begin_study, stall, item, hero.number)],
    }
    return _page(viewer, shopper, stall, "piece", context)


@require_POST
@member_view
def deal(viewer: Viewer, seat: int, number: int) -> HttpResponse:
    player, form = _own_seat(viewer, seat), DealForm(viewer.posted)
    if not viewer.sees_secrets_of(player):
        raise PermissionDenied(f"Choose “Act for {player}” first.")
    back = came_from(viewer.request, viewer.url("trading:post", seat, number))
    news: list[str | None] = []

    def strike(op: Operation) -> None:
        news.append(form.carry_out(op, _warband(op.campaign, player, number)))

    done = attempt(viewer, "trading.deal", strike, then=back, player=player)
    if done and any(news):
        messages.success(viewer.request, str(news[0]))
    return done or go(viewer.request, back)


def _own_seat(viewer: Viewer, seat: int) -> Player:
    player = seat_or_404(viewer, seat)
    if not viewer.may_act_for(player):
        raise PermissionDenied(f"Only {player} or an organiser can trade for that warband.")
    return player


def _own_warband(viewer: Viewer, seat: int, number: int) -> market.Shopper:
    return _warband(viewer.campaign, _own_seat(viewer, seat), number)


def _warband(campaign: Campaign, player: Player, number: int) -> market.Shopper:
    found = market.shopper(campaign, player, number)
    if found is None or found.roster.kind == Roster.Kind.GARRISON or not found.roster.founded:
        raise Http404
    return found


def _stall(viewer: Viewer, shopper: market.Shopper) -> gear.Stall:
    return gear.Stall(rosters.read(shopper.roster), viewer.ruleset, shopper.away)


def _page(
    viewer: Viewer, shopper: market.Shopper, stall: gear.Stall, name: str, context: dict[str, Any]
) -> HttpResponse:
    roster, gold, _, closed, pending = shopper
    if not viewer.sees_secrets_of(roster.player):
        return page(viewer, "trading/secret.html", {"roster": roster})
    where = roster.player.seat, roster.number
    shared = {
        "roster": roster,
        "stall": stall,
        "section": name,
        "urls": {each: viewer.url(f"trading:{each}", *where) for each in ("post", "gear", "deal")},
        "gold": gold,
        "size": size(stall.roster, stall.rules.catalogue),
        "most_models": most_models(stall.roster, stall.rules.catalogue),
        "closed": closed,
        "pending": pending and pending.sequence,
        "open": not closed and not pending,
        "haggler": searching.haggler(stall),
    }
    return page(viewer, f"trading/{name}.html", shared | context)
