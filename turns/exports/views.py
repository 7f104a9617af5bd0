"""The downloads page, its tables, and a roster on its way out."""

from django.http import Http404, HttpResponse
from django.utils.text import slugify

from campaign import ledger
from campaign.files import file_reply
from campaign.pages import member_view, page
from campaign.visibility import Viewer
from turns.exports import spreadsheets
from turns.exports.tables import TABLES
from warbands import rosters
from warbands.importing import own_file, plain_text
from warbands.models import Roster
from warbands.views.finding import roster_or_404

EVERYTHING = "everything"


@member_view
def downloads(viewer: Viewer) -> HttpResponse:
    context = {"tables": TABLES, "everything": EVERYTHING, "warbands": rosters.warbands_of(viewer.campaign)}
    return page(viewer, "exports/downloads.html", context)


@member_view
def as_csv(viewer: Viewer, name: str) -> HttpResponse:
    content = spreadsheets.as_csv(_grid(viewer, name))
    return file_reply(content, "text/csv; charset=utf-8", f"{viewer.campaign.slug}-{name}.csv")


@member_view
def as_xlsx(viewer: Viewer, name: str) -> HttpResponse:
    grids = {each: _grid(viewer, each) for each in (TABLES if name == EVERYTHING else [name])}
    content = spreadsheets.as_xlsx({TABLES[each].title: grid for each, grid in grids.items()})
    return file_reply(content, spreadsheets.XLSX, f"{viewer.campaign.slug}-{name}.xlsx")


@member_view
def roster(viewer: Viewer, seat: int, number: int) -> HttpResponse:
    row, gold, shards = _warband(viewer, seat, number)
    text = plain_text.write(rosters.read(row), viewer.ruleset, gold, shards)
    return page(viewer, "exports/roster.html", {"roster": row, "text": text, "has_treasury": gold is not None})


@member_view
def roster_file(viewer: Viewer, seat: int, number: int) -> HttpResponse:
    row, gold, shards = _warband(viewer, seat, number)
    content = own_file.write(rosters.read(row), viewer.ruleset, viewer.campaign.house_rules, gold, shards)
    return file_reply(content, "application/json", f"{slugify(row.name, True) or 'warband'}.roster.json")


def _grid(viewer: Viewer, name: str) -> spreadsheets.Grid:
    if name not in TABLES:
        raise Http404
    return [TABLES[name].columns, *TABLES[name].rows(viewer)]


def _warband(viewer: Viewer, seat: int, number: int) -> tuple[Roster, int | None, int | None]:
    """With its gold and shards, if the reader may know them."""
    row = roster_or_404(viewer, seat, number)
    if row.kind != Roster.Kind.WARBAND or not row.founded:
        raise Http404
    if row.treasury and viewer.sees_secrets_of(row.player):
        return row, *ledger.balance(row.treasury)
    return row, None, None
