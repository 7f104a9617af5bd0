"""The organiser's pages for a home-made scenario: one that lists its parts, and a short form for each."""

from collections.abc import Callable
from functools import partial

from django.http import Http404, HttpResponse
from django.views.decorators.http import require_POST

from campaign.operations import Operation
from campaign.pages import organiser_view, page
from campaign.submits import act, attempt, go
from campaign.visibility import Viewer
from rulebook.scenarios.diagrams import DEPLOYMENTS
from rulebook.scenarios.entries import Scenario
from rulebook.scenarios.home_made import FAMILY, copy_of
from scenarios.library import scenario_forms, showing, writing
from scenarios.library.entry_forms import EntryForm, find_marked, without_marked
from scenarios.library.scenario_forms import BLANK, AfterwardsForm, BriefingForm, GameForm, PanelledForm, PartForm
from scenarios.library.views import scenario_or_404

_PARTS: dict[str, type[PartForm]] = {"briefing": BriefingForm, "game": GameForm, "afterwards": AfterwardsForm}


@organiser_view
def write(viewer: Viewer) -> HttpResponse:
    form = BriefingForm(viewer.posted, BLANK, viewer.ruleset)

    def add(op: Operation) -> None:
        op.record.result = viewer.url("library:edit", writing.add_scenario(op, form.applied_to(BLANK)))

    if form.is_valid() and (done := attempt(viewer, "library.write", add, form=form)):
        return done
    context = {"form": form, "heading": "Write a scenario", "problem": writing.why_closed(viewer.campaign)}
    return page(viewer, "library/part.html", context)


@require_POST
@organiser_view
def copy(viewer: Viewer, key: str) -> HttpResponse:
    def add(op: Operation) -> None:
        original = op.ruleset.library.scenario(key)
        made = writing.add_scenario(op, copy_of(original, op.ruleset), original.name)
        op.record.result = viewer.url("library:edit", made)

    return act(viewer, "library.copy", add)


@organiser_view
def edit(viewer: Viewer, key: str) -> HttpResponse:
    scenario, rules = _home_made(viewer, key), viewer.ruleset
    context = {
        "scenario": scenario,
        "deployment": DEPLOYMENTS[scenario.deployment],
        "defender": scenario_forms.ROLES[scenario.roles],
        "first_turn": scenario_forms.FIRST_TURN[scenario.first_turn],
        "awards": scenario.awards or rules.tables.awards,
        "afterwards": scenario_forms.AFTERWARDS[scenario.afterwards],
        "shelves": showing.shelves(viewer, scenario),
        "on_table": key in rules.library.table(rules.settings.scenario_table).scenario_keys,
        "problem": writing.why_not_edit(viewer.campaign, scenario),
        "why_not_delete": writing.why_not_delete(viewer.campaign, scenario),
    }
    return page(viewer, "library/edit.html", context)


@organiser_view
def part(viewer: Viewer, key: str, name: str) -> HttpResponse:
    scenario = _home_made(viewer, key)
    if name not in _PARTS:
        raise Http404
    form = _PARTS[name](viewer.posted, scenario, viewer.ruleset)
    return _save(viewer, key, form, form.applied_to, form.deed) or _form_page(viewer, scenario, form, form.heading)


@organiser_view
def entry(viewer: Viewer, key: str, kind: str, mark: str = "") -> HttpResponse:
    scenario, form_class = _home_made(viewer, key), _entry_form(kind)
    held = find_marked(scenario, form_class.shelf, mark)
    if (held and showing.kind_of(held) != kind) or (mark and not held and viewer.posted is None):
        return go(viewer.request, viewer.url("library:edit", key))
    form, noun = form_class(viewer.posted, scenario, viewer.ruleset, held), form_class.noun
    deed = f"{'changed' if mark else 'added'} a {noun}"
    return _save(viewer, key, form, partial(form.applied_to, mark=mark), deed) or _form_page(
        viewer,
        scenario,
        form,
        f"{'Change' if held else 'Add'} a {noun}",
        action="" if held else viewer.url("library:add", key, kind),
        remove=viewer.url("library:remove", key, kind, mark) if held else "",
    )


@require_POST
@organiser_view
def remove(viewer: Viewer, key: str, kind: str, mark: str) -> HttpResponse:
    form_class = _entry_form(kind)
    without = partial(without_marked, shelf=form_class.shelf, mark=mark)
    change = partial(writing.edit_scenario, key=key, edit=without, what=f"removed a {form_class.noun}")
    return act(viewer, "library.edit", change, then=viewer.url("library:edit", key))


@require_POST
@organiser_view
def delete(viewer: Viewer, key: str) -> HttpResponse:
    return act(viewer, "library.delete", partial(writing.delete_scenario, key=key), then=viewer.url("library:all"))


def _save(
    viewer: Viewer, key: str, form: PanelledForm, edit: Callable[[Scenario], Scenario], deed: str
) -> HttpResponse | None:
    if not form.is_valid():
        return None
    change = partial(writing.edit_scenario, key=key, edit=edit, what=deed)
    return attempt(viewer, "library.edit", change, then=viewer.url("library:edit", key), form=form)


def _form_page(viewer: Viewer, scenario: Scenario, form: PanelledForm, heading: str, **urls: str) -> HttpResponse:
    problem = writing.why_not_edit(viewer.campaign, scenario)
    context = {"scenario": scenario, "form": form, "heading": heading, "problem": problem, **urls}
    return page(viewer, "library/part.html", context)


def _home_made(viewer: Viewer, key: str) -> Scenario:
    if (scenario := scenario_or_404(viewer, key)).family != FAMILY:
        raise Http404
    return scenario


def _entry_form(kind: str) -> type[EntryForm]:
    if kind not in showing.ENTRY_FORMS:
        raise Http404
    return showing.ENTRY_FORMS[kind]
