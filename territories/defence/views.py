from collections import defaultdict
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpResponse, QueryDict

from campaign import ledger
from campaign.models import Player, Purse
from campaign.operations import Operation
from campaign.pages import member_view, page
from campaign.submits import attempt
from campaign.timing import why_not_running
from campaign.visibility import Viewer
from rulebook.defence import works
from rulebook.defence.standing import may_stand
from rulebook.refusal import Refusal
from territories.boards import Survey, survey, territory_key
from territories.defence import buying
from territories.defence.posts import Post, posts
from territories.defence.shop import Shop, hands_full, pieces, shelves
from territories.defence.standing import give_standing_orders
from territories.models import Force, Territory
from warbands.cards import Card

_DONE = {
    "raise": "The unit is raised, and stands in the garrison.",
    "equip": "The unit has its new gear.",
    "hire": "He is hired, and stands with the garrison.",
    "dismiss": "They have left your service.",
    "build": "It is bought, and in force from now on.",
    "orders": "The standing orders are saved.",
}
_GARBLED = "That form did not arrive whole. Reload the page, and try again."


@member_view
def all_defences(viewer: Viewer) -> HttpResponse:
    """An organiser with no seat sees everybody's."""
    rows, realms = survey(viewer.campaign, viewer.players), []
    players = [viewer.player] if viewer.player else viewer.players
    funds = dict(Purse.objects.filter(player__in=players, kind=Purse.Kind.FUND).values_list("player", "pk"))
    held, gold = defaultdict(list), ledger.balances(funds.values())
    for post in posts(viewer.campaign, rows, [each for each in rows.territories.values() if each.owner_id in funds]):
        held[post.territory.owner_id].append(post)
    for player in players if rows.territories else ():
        own = held[player.pk]
        due = sum(guard.due for post in own for guard in post.guards)
        realms.append({"player": player, "posts": own, "gold": gold[funds[player.pk]].gold, "due": due})
    return page(viewer, "defence/all.html", {"realms": realms, "shut": buying.why_shut(viewer.campaign, viewer.turn)})


@member_view
def territory(viewer: Viewer, number: int) -> HttpResponse:
    rows = survey(viewer.campaign, viewer.players)
    if not viewer.ruleset.settings.has_map:
        return page(viewer, "defence/all.html")
    if (place := rows.territories.get(territory_key(number))) is None:
        raise Http404
    if viewer.posted is not None and (done := _submit(viewer, place, viewer.posted)):
        return done
    post = posts(viewer.campaign, rows, [place])[0]
    context: dict[str, Any] = {"post": post, "territory": place, "owner": place.owner}
    if place.owner and viewer.sees_secrets_of(place.owner):
        context |= _for_owner(viewer, rows, post, place.owner)
    context["guards"] = _guards(viewer, post, context.get("shop"))
    return page(viewer, "defence/territory.html", context)


def _gold(player: Player) -> int:
    return ledger.balance(ledger.fund_of(player)).gold


def _for_owner(viewer: Viewer, rows: Survey, post: Post, owner: Player) -> dict[str, Any]:
    shut = buying.why_shut(viewer.campaign, viewer.turn)
    if not shut and not owner.list_key:
        shut = "Defenders come from your warband’s list, so found a warband first."
    shop = Shop(post, owner, rows.board, viewer.ruleset, _gold(owner), shut, viewer.request.POST)
    return {
        "shop": shop,
        "scenarios": works.pinnable(viewer.ruleset),
        "neighbours": [rows.territories[key] for key in rows.board.neighbours(post.territory.key)],
        "may_stand": may_stand(owner.list_key, viewer.ruleset),
        "over": why_not_running(viewer.campaign),
    }


def _guards(viewer: Viewer, post: Post, shop: Shop | None) -> list[dict[str, Any]]:
    shown, catalogue = [], viewer.ruleset.catalogue
    for guard in post.guards:
        entry: dict[str, Any] = {"guard": guard, "card": Card(guard.warrior, guard.roster.list_key, viewer.ruleset)}
        if shop and not shop.shut and guard.force.kind == Force.Kind.DEFENCE:
            ticked = pieces(shop.sent.getlist("gear")) if shop.sent.get("force") == str(guard.force.pk) else []
            entry |= {"shelves": shelves(guard.roster, catalogue, ticked), "refused": bool(ticked)}
            entry["hands"] = hands_full(guard.warrior, catalogue)
        shown.append(entry)
    return shown


def _submit(viewer: Viewer, place: Territory, sent: QueryDict) -> HttpResponse | None:
    """The form names its seat, so that an old page never spends the fund of a territory's new owner."""
    player = next((each for each in viewer.players if str(each.seat) == sent.get("seat")), None)
    if player is None or not viewer.sees_secrets_of(player):
        raise PermissionDenied("Only a territory's owner, or an organiser acting for them, can change its defences.")
    deed = sent.get("do", "")

    def change(op: Operation) -> None:
        match deed:
            case "raise":
                models, gear = _number(sent, "models"), pieces(sent.getlist("gear"))
                buying.buy_unit(op, player, place, sent.get("unit", ""), models, gear, sent.get("name", ""))
            case "equip":
                buying.equip_unit(op, player, place, _force_id(sent), pieces(sent.getlist("gear")))
            case "hire":
                buying.hire_defender(op, player, place, sent.get("sword", ""), _number(sent, "kit"))
            case "dismiss":
                buying.dismiss(op, player, place, _force_id(sent))
            case "build":
                buying.build(op, player, place, sent.get("kind", ""), sent.get("scenario", ""))
            case "orders":
                refuge = _number(sent, "refuge") if sent.get("refuge") else None
                give_standing_orders(op, player, place, refuge, "stand" in sent)
            case _:
                raise Refusal(_GARBLED)

    kind = f"defence.{deed if deed in _DONE else 'unknown'}"
    done = attempt(viewer, kind, change, then=viewer.url("defence:territory", place.number), player=player, staged=True)
    if done:
        left = "" if deed in ("dismiss", "orders") else f" The fund holds {_gold(player)} gc."
        messages.success(viewer.request, _DONE[deed] + left)
    return done


def _number(sent: QueryDict, name: str) -> int:
    try:
        return int(sent.get(name, ""))
    except ValueError:
        raise Refusal("Choose how many models the unit has." if name == "models" else _GARBLED) from None


def _force_id(sent: QueryDict) -> UUID:
    try:
        return UUID(sent.get("force", ""))
    except ValueError:
        raise Refusal(_GARBLED) from None
