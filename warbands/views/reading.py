"""Rosters, for every member to read."""

from django.http import HttpResponse

from campaign import ledger
from campaign.models import Status
from campaign.pages import member_view, page, seat_or_404
from campaign.submits import go
from campaign.visibility import Viewer
from rulebook.warbands import limits
from rulebook.warbands.rating import rating, rating_receipt
from warbands import founding, raising, rosters
from warbands.cards import Card, GarrisonCard, Note, gear_notes, rule_notes
from warbands.models import Roster
from warbands.views.finding import address, roster_or_404
from warbands.whereabouts import whereabouts

_KINDS = {"hero": "Heroes", "henchman": "Henchmen", "hired-sword": "Hired swords"}


@member_view
def mine(viewer: Viewer) -> HttpResponse:
    if viewer.player is None:
        return go(viewer.request, viewer.url("warbands:all"))
    return _to_warband(viewer, viewer.player.seat)


@member_view
def of_seat(viewer: Viewer, seat: int) -> HttpResponse:
    return _to_warband(viewer, seat)


@member_view
def everyone(viewer: Viewer) -> HttpResponse:
    catalogue = viewer.ruleset.catalogue
    founded = list(rosters.warbands_of(viewer.campaign))
    read = rosters.read_many(founded)
    rows = [
        (each, catalogue.warband_list(each.list_key), read[each.pk].models, rating(read[each.pk], catalogue))
        for each in founded
    ]
    mustering = [player for player in viewer.players if all(each.player_id != player.pk for each in founded)]
    return page(viewer, "warbands/everyone.html", {"rows": rows, "mustering": mustering})


@member_view
def roster(viewer: Viewer, seat: int, number: int) -> HttpResponse:
    row = roster_or_404(viewer, seat, number)
    if not row.founded:
        return go(viewer.request, address(viewer, "draft", row)) if row.is_further else _to_warband(viewer, seat)
    if row.kind == Roster.Kind.GARRISON:
        return _garrison(viewer, row)
    value, catalogue = rosters.read(row), viewer.ruleset.catalogue
    warband_list = catalogue.warband_list(row.list_key)
    cards = [Card(warrior, row.list_key, viewer.ruleset) for warrior in value.warriors]
    present = sorted((card for card in cards if card.warrior.status == "active"), key=lambda c: not c.warrior.leader)
    # Some boons are only book-keeping, and have no words.
    boons = [Note(boon["name"], boon["text"]) for boon in value.boons.values() if "name" in boon]
    rules = [*rule_notes(warband_list.rules, catalogue), *boons]
    sees_secrets = viewer.sees_secrets_of(row.player)
    settings, where = viewer.ruleset.settings, whereabouts(row)
    at_war = settings.has_map and viewer.campaign.status == Status.RUNNING
    own = list(rosters.warbands_of(viewer.campaign).filter(player=row.player))
    may_raise = at_war and sees_secrets and len(own) < settings.most_warbands
    context = {
        "roster": row,
        "list": warband_list,
        "sections": [(title, [c for c in present if c.warrior.kind == kind]) for kind, title in _KINDS.items()],
        "absent": [card for card in cards if card.warrior.status != "active"],
        "leaderless": value.leader is None,
        "stash": gear_notes(value.stash, catalogue),
        "rules": rules,
        "glossary": sorted({note for card in present for note in card.explained}),
        "rating": rating(value, catalogue),
        "receipt": rating_receipt(value, catalogue),
        "size": limits.size(value, catalogue),
        "most_models": limits.most_models(value, catalogue),
        "balance": ledger.balance(row.treasury) if row.treasury and sees_secrets else None,
        "may_reopen": sees_secrets and viewer.campaign.status == Status.MUSTERING,
        "own": own,
        "where": where,
        "scattered": at_war and where.at is None,
        "may_deploy": at_war and viewer.may_act_for(row.player),
        "may_raise": may_raise,
        "is_raising": may_raise and raising.draft_of(row.player) is not None,
    }
    return page(viewer, "warbands/roster.html", context)


def _garrison(viewer: Viewer, row: Roster) -> HttpResponse:
    value, where = rosters.read(row), whereabouts(row)
    context = {
        "roster": row,
        "where": where,
        "hired": any(warrior.kind == "hired-sword" for warrior in value.warriors),
        "cards": [GarrisonCard(warrior, row.list_key, viewer.ruleset) for warrior in value.active if where.at],
        "rating": rating(value, viewer.ruleset.catalogue),
    }
    return page(viewer, "warbands/garrison.html", context)


def _to_warband(viewer: Viewer, seat: int) -> HttpResponse:
    """Wherever that seat's warband has got to, as far as this reader may see."""
    player = seat_or_404(viewer, seat)
    row = founding.first_warband(player)
    if row and row.founded:
        return go(viewer.request, address(viewer, "roster", row))
    if not viewer.sees_secrets_of(player):
        return page(viewer, "warbands/unfounded.html", {"player": player})
    return go(viewer.request, address(viewer, "draft", row) if row else viewer.url("warbands:choose", seat))
