from django import forms
from django.http import Http404, HttpResponse
from pydantic import ValidationError

from campaign.pages import organiser_view, page
from campaign.submits import go
from campaign.visibility import Viewer
from rulebook.house.written import Written, struck
from turns.house.finding import rows_of
from turns.house.saving import pressed, save, typed
from turns.house.standing import is_changed
from turns.house.tables.draft import Draft
from turns.house.tables.figures import TOPICS, TopicForm
from turns.house.tables.results import Raw, Results, added, changed, marks, results, whole, without
from turns.house.tables.scales import SCALES, ScaleForm
from turns.house.tables.storing import stored


@organiser_view
def figures(viewer: Viewer, name: str) -> HttpResponse:
    if (topic := TOPICS.get(name)) is None:
        raise Http404
    form, hub = TopicForm(typed(viewer), viewer.campaign.house_rules, topic), viewer.url("house:edit")
    if pressed(viewer) == "put-back" and (done := save(viewer, form.put_back, "Those figures are as shipped.", hub)):
        return done
    if form.is_valid() and (done := save(viewer, form.applied_to, "The figures are saved.", hub, form, form.field_at)):
        return done
    return page(viewer, "house/figures.html", {"topic": topic, "form": form})


@organiser_view
def table(viewer: Viewer, name: str) -> HttpResponse:
    written, hub = viewer.campaign.house_rules, viewer.url("house:edit")
    held = SCALES.get(name) or _results(viewer, name)
    if pressed(viewer) == "put-back" and (
        done := save(viewer, lambda now: struck(now, held.path), "The table is as shipped.", hub)
    ):
        return done
    context = {"table": held, "name": name, "is_changed": is_changed(written, held.path)}
    if isinstance(held, Results):
        return page(viewer, "house/results.html", context | {"finds": rows_of(name, held, viewer)})
    form = ScaleForm(typed(viewer), written, held, viewer.ruleset.catalogue)
    if form.is_valid() and (done := save(viewer, form.applied_to, "The table is saved.", hub, form)):
        return done
    return page(viewer, "house/scale.html", context | {"form": form})


@organiser_view
def row(viewer: Viewer, name: str, roll: int | None = None) -> HttpResponse:
    held, written = _results(viewer, name), viewer.campaign.house_rules
    rows, back = held.rows(written), viewer.url("house:table", name)
    known = roll is None or roll in rows or viewer.posted is not None if held.dice else roll in held.rolls
    if not known:
        raise Http404
    if roll is not None and pressed(viewer):
        return _press(viewer, held, roll, back) or go(viewer.request, viewer.request.path)
    now = {} if roll is None else rows.get(roll, {})
    top = held.word(new=roll is None)
    draft = Draft(typed(viewer), viewer.ruleset, top, now | ({"least": roll} if held.dice else {}))
    shown = viewer.posted.get("shown", "") if viewer.posted else " ".join(f"{k}:{v}" for k, v in marks(now).items())
    if (sent := _sent(draft)) is not None:

        def edit(written: Written) -> Written:
            if roll is None:
                return added(written, held, sent)
            return changed(written, held, roll, sent, dict(each.partition(":")[::2] for each in shown.split()))

        if done := save(viewer, edit, "The result is saved.", back, draft.root.form):
            return done
    context = {
        "table": held,
        "name": name,
        "draft": draft,
        "shown": shown,
        "exists": roll in rows,
        "title": "A new row" if roll is None else now.get("name") or f"A roll of {held.span(roll, list(rows))}",
        "span": "" if roll is None else held.span(roll, list(rows)),
        "may_put_back": roll in held.shipped_rows() and roll is not None and held.is_changed(written, roll),
        "is_faulty": any(node.form.errors for node in draft.root.walk()),
    }
    response = page(viewer, "house/row.html", context)
    if draft.reshaping:
        response.status_code = 200
    return response


def _results(viewer: Viewer, name: str) -> Results:
    if (held := results(viewer.ruleset).get(name)) is None:
        raise Http404
    return held


def _sent(draft: Draft) -> Raw | None:
    if not draft.is_valid():
        return None
    sent = stored(draft.root, draft.rules)
    if not draft.is_valid():
        return None
    try:
        whole({name: value for name, value in sent.items() if name not in ("least", "until")})
    except ValidationError as error:
        cause = error.errors()[0]["msg"].removeprefix("Value error, ")
        draft.root.form.add_error(None, forms.ValidationError(f"This result cannot be played: {cause}."))
        return None
    return sent


def _press(viewer: Viewer, held: Results, roll: int, back: str) -> HttpResponse | None:
    if pressed(viewer) == "delete":
        return save(viewer, lambda now: without(now, held, roll), "The row is removed.", back)
    if pressed(viewer) == "put-back":
        return save(viewer, lambda now: struck(now, (*held.path, str(roll))), "The row is as shipped.", back)
    return None
