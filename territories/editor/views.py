from functools import partial
from typing import Any

from django.contrib import messages
from django.forms import Form
from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect

from campaign import pictures
from campaign.files import file_reply
from campaign.forms import PictureForm
from campaign.models import Status
from campaign.pages import organiser_view, page
from campaign.submits import Change, attempt, go
from campaign.visibility import Viewer
from rulebook.refusal import Refusal
from territories.boards import Survey, survey
from territories.drawing import map_context
from territories.editor import amending, checking, files, pins, plotting, replacing, timing
from territories.editor.forms import BorderForm, DetailsForm, FileForm, NewPointForm, PointForm
from territories.mapping import map_of
from territories.models import CityMap, Territory

_CHANGED = "The map has changed since you opened that page, so nothing was done. This is how it stands now."


@organiser_view
def edit_map(viewer: Viewer) -> HttpResponse:
    """`?territory=` is the number of the one whose forms are shown. A submit names its form in `do`."""
    city_map = map_of(viewer.campaign)
    if city_map is None:
        return page(viewer, "editor/map.html", {"no_map": timing.NO_MAP})
    rows, request = survey(viewer.campaign, viewer.players), viewer.request
    numbered = {str(row.number): row for row in rows.territories.values()}
    chosen = numbered.get(request.GET.get("territory", ""))
    forms = _forms(viewer, city_map, rows, chosen)
    if viewer.posted is not None:
        do = request.POST.get("do", "")
        subject = city_map if do in ("add", "picture", "file") else chosen
        if do not in forms or subject is None or request.POST.get("subject") != str(subject.pk):
            messages.error(request, _CHANGED)
            return go(request, request.get_full_path())
        if forms[do].is_valid() and (done := _submit(viewer, do, forms[do], chosen)):
            return done
    drawing = map_context(viewer, rows=rows)["map"]
    if drawing is None:  # it was removed a moment ago
        return page(viewer, "editor/map.html", {"no_map": timing.NO_MAP})
    state = _state(viewer, rows, chosen)
    context = {
        "city_map": city_map,
        "chosen": chosen,
        "forms": forms,
        "map": drawing,
        "links": pins.links(drawing, state["near"]),
        "pins": pins.pins(drawing, state["faulty"]),
        "ring": drawing.backdrop.paths[chosen.number] if chosen else "",
    }
    return page(viewer, "editor/map.html", context | state)


@organiser_view
def save_file(viewer: Viewer) -> HttpResponse:
    city_map = map_of(viewer.campaign)
    if city_map is None:
        return redirect(viewer.url("editor:map"))
    return file_reply(files.write(replacing.chart_of(city_map)), "application/json", f"{viewer.campaign.slug}.map.json")


def _forms(viewer: Viewer, city_map: CityMap, rows: Survey, chosen: Territory | None) -> dict[str, Form]:
    def sent(do: str) -> QueryDict | None:
        return viewer.posted if viewer.request.POST.get("do") == do else None

    forms: dict[str, Form] = {"add": NewPointForm(sent("add"), viewer.ruleset)}
    for do, upload in (("picture", PictureForm), ("file", FileForm)):
        forms[do] = upload(sent(do), viewer.request.FILES if sent(do) else None)
    if chosen:
        started = viewer.campaign.status != Status.MUSTERING
        others = [row for row in rows.territories.values() if row != chosen]
        across, down = (round(100 * at / side, 2) for at, side in zip(chosen.centre, city_map.size, strict=True))
        forms |= {
            "details": DetailsForm(sent("details"), chosen, viewer.ruleset, started=started),
            "border": BorderForm(sent("border"), chosen, others, started=started),
            "move": PointForm(sent("move"), initial={"across": across, "down": down}, auto_id=f"move-{chosen.pk}-%s"),
            "remove": Form(sent("remove")),
        }
    return forms


def _submit(viewer: Viewer, do: str, form: Form, chosen: Territory | None) -> HttpResponse | None:
    values, then = dict(form.cleaned_data), viewer.request.get_full_path()
    change: Change
    try:
        if do == "picture":
            change = partial(replacing.use_picture, picture=pictures.prepare(values["picture"], pictures.MAP))
        elif do == "file":
            change = partial(replacing.load_chart, chart=files.read(values["file"], viewer.ruleset))
        elif do == "add":
            change = partial(plotting.add_point, **values)
        elif do == "border":
            values |= {"one": chosen, "joined": viewer.request.POST.get("way") != "cut"}
            change = partial(amending.set_border, **values)
        elif isinstance(form, DetailsForm) and chosen:
            change = partial(form.amend, territory=chosen)
        else:
            changes: dict[str, Any] = {
                "move": plotting.move_point,
                "remove": plotting.remove_point,
            }
            change = partial(changes[do], territory=chosen, **values)
    except Refusal as refusal:
        form.add_error(do, refusal.message)
        return None
    if do in ("picture", "file"):
        then = viewer.url("editor:map")
    return attempt(viewer, f"map.{do}", change, then=then, form=form, staged=True)


def _state(viewer: Viewer, rows: Survey, chosen: Territory | None) -> dict[str, Any]:
    campaign = viewer.campaign
    faults = checking.faults(campaign, rows.board)
    near = [rows.territories[key] for key in rows.board.neighbours(chosen.key)] if chosen else []
    return {
        "here": viewer.url("editor:map") + (f"?territory={chosen.number}" if chosen else ""),
        "mustering": campaign.status == Status.MUSTERING,
        "frozen": timing.why_frozen(campaign),
        "faults": faults,
        "faulty": {key for fault in faults for key in fault.territories},
        "near": near,
        "far": [row for row in rows.territories.values() if row != chosen and row not in near] if chosen else [],
    }
