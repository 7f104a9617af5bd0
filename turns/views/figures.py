"""The pages of figures: purses and standings."""

from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.http import HttpResponse

from campaign.pages import member_view, page, seat_or_404
from campaign.visibility import Viewer
from rulebook.map.income import income
from territories.boards import survey
from turns.describing import victory_in_words
from turns.purses import holdings, statements
from turns.races import races
from turns.standings import standings as standings_of

LINES_A_PAGE = 20  # of each purse


@member_view
def treasury(viewer: Viewer, seat: int | None = None) -> HttpResponse:
    player = viewer.player if seat is None else seat_or_404(viewer, seat)
    readable = [each for each in viewer.players if viewer.sees_secrets_of(each)]
    if player is None:
        held = holdings(*readable)
        purses = [(each, [own for own in held if own.purse.player_id == each.pk]) for each in readable]
        return page(viewer, "turns/treasuries.html", {"purses": purses})
    if player not in readable:
        raise PermissionDenied(f"The purses of {player} are private.")
    receipt = income(survey(viewer.campaign, viewer.players).board, player.key, viewer.ruleset)
    held = holdings(player, closed=True)
    longest = max((each.lines for each in held), default=0)
    leaf = Paginator(range(longest), LINES_A_PAGE).get_page(viewer.request.GET.get("page"))
    skipped = (leaf.number - 1) * LINES_A_PAGE
    lines = statements(held, skipped, LINES_A_PAGE)
    shown = [
        (each, lines[each.purse.pk], each.lines > skipped + LINES_A_PAGE)
        for each in held
        if not skipped or each.lines > skipped
    ]
    return page(viewer, "turns/treasury.html", {"player": player, "purses": shown, "leaf": leaf, "receipt": receipt})


@member_view
def standings(viewer: Viewer) -> HttpResponse:
    rows = survey(viewer.campaign, viewer.players)
    table = standings_of(viewer.campaign, rows)
    context = {
        "standings": table,
        "any_wins": any(row.wins for row in table),
        "any_wanted": any(warband.wanted for row in table for warband in row.warbands),
        "victory": victory_in_words(viewer.ruleset.settings),
        "races": races(viewer.ruleset.settings.victory, viewer.turn, rows, table),
    }
    return page(viewer, "turns/standings.html", context)
