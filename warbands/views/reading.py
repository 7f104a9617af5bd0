"""Rosters, for every member to read."""

from typing import Any

from django.db.models import Exists, OuterRef, QuerySet
from django.http import HttpResponse

from campaign import ledger
from campaign.models import Player, Status
from campaign.pages import member_view, page, seat_or_404
from campaign.prepared import prepared
from campaign.submits import go
from campaign.visibility import Viewer
from rulebook.mayhem.options import in_play
from rulebook.warbands import limits
from rulebook.warbands.rating import rating, rating_receipt
from warbands import founding, rosters
from warbands.cards import Card, GarrisonCard, boon_notes, gear_notes, rule_notes, sections
from warbands.lives.keepsakes import keepsakes_of
from warbands.lives.recording import has_lives
from warbands.models import Roster, Warrior
from warbands.printing import print_context
from warbands.views.finding import address, roster_or_404
from warbands.whereabouts import whereabouts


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
    ended = Roster.objects.filter(campaign=viewer.campaign, kind=Roster.Kind.DISBANDED, founded=True)
    context = {
        "rows": rows,
        "mustering": [player for player in viewer.players if all(each.player_id != player.pk for each in founded)],
        "disbanded": ended.select_related("player").order_by("player__seat", "number"),
        "started": viewer.campaign.status != Status.MUSTERING,
    }
    return page(viewer, "warbands/everyone.html", context)


@member_view
def roster(viewer: Viewer, seat: int, number: int) -> HttpResponse:
    row = roster_or_404(viewer, seat, number)
    if not row.founded:
        return go(viewer.request, address(viewer, "draft", row)) if row.is_further else _to_warband(viewer, seat)
    if row.kind == Roster.Kind.GARRISON:
        return _garrison(viewer, row)
    value, catalogue = rosters.read(row), viewer.ruleset.catalogue
    warband_list = catalogue.warband_list(row.list_key)
    kept = keepsakes_of([row])
    context = {
        "roster": row,
        "read": value,
        "list": warband_list,
        "sections": [
            (heading, [(card, kept.get((row.pk, card.warrior.number))) for card in cards])
            for heading, cards in sections(value, viewer.ruleset)
        ],
        "absent": [Card(each, row.list_key, viewer.ruleset) for each in value.warriors if each.status != "active"],
        "leaderless": value.leader is None,
        "stash": gear_notes(value.stash, catalogue),
        "rules": rule_notes(warband_list.rules, catalogue),
        "boons": boon_notes(value),
        "mayhem": in_play(viewer.ruleset.settings, value.mayhem),
        "rating": rating(value, catalogue),
        "receipt": rating_receipt(value, catalogue),
        "size": limits.size(value, catalogue),
        "most_models": limits.most_models(value, catalogue),
        "balance": _balance(viewer, row),
    }
    return page(viewer, "warbands/roster.html", context | _standing(viewer, row))


@member_view
def on_paper(viewer: Viewer, seat: int, number: int) -> HttpResponse:
    row = roster_or_404(viewer, seat, number)
    back = address(viewer, "roster", row)
    if not has_lives(row):
        return go(viewer.request, back)
    balance = _balance(viewer, row)
    when = "disbanded" if row.kind == Roster.Kind.DISBANDED else f"turn {viewer.turn.number}" if viewer.turn else ""
    context = print_context(
        rosters.read(row),
        viewer.ruleset,
        gold=balance.gold if balance else None,
        shards=balance.shards if balance else None,
        caption=" · ".join(filter(None, [row.player.name, viewer.campaign.name, when])),
        back=back,
    )
    return page(viewer, "warbands/print.html", context)


def _balance(viewer: Viewer, row: Roster) -> ledger.Balance | None:
    open_to_reader = row.kind == Roster.Kind.WARBAND and viewer.sees_secrets_of(row.player)
    return ledger.balance(row.treasury) if row.treasury and open_to_reader else None


def _standing(viewer: Viewer, row: Roster) -> dict[str, Any]:
    """Where the warband stands, and what this reader may do with it."""
    settings, status, where = viewer.ruleset.settings, viewer.campaign.status, whereabouts(row)
    live, sees_secrets = row.kind == Roster.Kind.WARBAND, viewer.sees_secrets_of(row.player)
    at_war = live and settings.has_map and status == Status.RUNNING
    theirs = _rosters_of(row.player)
    own = [each for each in theirs if each.kind == Roster.Kind.WARBAND and each.founded]
    may_raise = at_war and sees_secrets and len(own) < settings.most_warbands
    return {
        "live": live,
        "own": own,
        "where": where,
        "started": status != Status.MUSTERING,
        "scattered": at_war and where.at is None,
        "may_reopen": live and sees_secrets and status == Status.MUSTERING,
        "may_trade": live and sees_secrets and status in (Status.DRAFTING, Status.RUNNING),
        "may_disband": live and sees_secrets and status == Status.RUNNING,
        "may_deploy": at_war and viewer.may_act_for(row.player),
        "may_raise": may_raise,
        "is_raising": may_raise and any(each.is_further and each.has_warriors for each in theirs),
        "may_go_on": row.player == viewer.player and (own or status != Status.FINISHED),
    }


@prepared
def _rosters_of(player: Player) -> QuerySet[Any]:
    theirs = Roster.objects.filter(player=player, kind__in=(Roster.Kind.WARBAND, Roster.Kind.DRAFT))
    return theirs.annotate(has_warriors=Exists(Warrior.objects.filter(roster=OuterRef("pk"))))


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
