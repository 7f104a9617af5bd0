"""The library that every member reads, and the organiser's page for the scenario table."""

from django.http import Http404, HttpResponse
from django.views.decorators.http import require_POST

from campaign.pages import member_view, organiser_view, page
from campaign.submits import act, attempt
from campaign.visibility import Viewer
from rulebook.scenarios.entries import Scenario
from rulebook.scenarios.home_made import FAMILY, OWN_TABLE, why_not_copy
from scenarios.library import showing, writing
from scenarios.library.table_form import TableForm


@member_view
def library(viewer: Viewer) -> HttpResponse:
    library, key = viewer.ruleset.library, viewer.ruleset.settings.scenario_table
    table = library.table(key)
    context = {
        "table": table,
        "rows": showing.table_rows(library, table),
        "has_free_choice": not table.dice or None in table.results.values(),
        "families": showing.families(library, table),
        "may_write": _may_write(viewer),
    }
    return page(viewer, "library/all.html", context)


@member_view
def scenario(viewer: Viewer, key: str) -> HttpResponse:
    shown, library = scenario_or_404(viewer, key), viewer.ruleset.library
    table = library.table(viewer.ruleset.settings.scenario_table)
    context = {
        "scenario": shown,
        "table": table,
        "rows": [row for row in showing.table_rows(library, table) if row["scenario"] is shown],
        "may_write": _may_write(viewer),
        "home_made": shown.family == FAMILY,
        "why_not_copy": why_not_copy(shown),
    }
    return page(viewer, "library/scenario.html", context)


@organiser_view
def table(viewer: Viewer) -> HttpResponse:
    library, in_use = viewer.ruleset.library, viewer.ruleset.settings.scenario_table
    source = viewer.request.GET.get("from", in_use)
    if source not in library.tables:
        raise Http404
    own = library.tables.get(OWN_TABLE)
    start = library.tables[source].model_copy(update={"name": own.name if own else "Our own table"})
    form = TableForm(viewer.posted, library, start)
    if form.is_valid() and (
        done := attempt(
            viewer,
            "library.table",
            lambda op: writing.adopt_table(op, form.table()),
            then=viewer.url("library:all"),
            form=form,
        )
    ):
        return done
    context = {
        "form": form,
        "tables": library.tables,
        "source": source,
        "own": own,
        "may_discard": own and in_use != OWN_TABLE,
        "problem": writing.why_closed(viewer.campaign),
    }
    return page(viewer, "library/table.html", context)


@require_POST
@organiser_view
def discard_table(viewer: Viewer) -> HttpResponse:
    return act(viewer, "library.discard-table", writing.discard_table, then=viewer.url("library:all"))


def scenario_or_404(viewer: Viewer, key: str) -> Scenario:
    if key not in viewer.ruleset.library.scenarios:
        raise Http404
    return viewer.ruleset.library.scenarios[key]


def _may_write(viewer: Viewer) -> bool:
    return viewer.is_organiser and not writing.why_closed(viewer.campaign)
