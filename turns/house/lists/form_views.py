"""The organiser's forms for a warband list and its parts."""

from typing import Any, NamedTuple

from django.contrib import messages
from django.http import Http404, HttpResponse

from campaign.operations import Operation
from campaign.pages import organiser_view, page
from campaign.submits import Change, attempt
from campaign.visibility import Viewer
from rulebook.house.laying import laid
from rulebook.house.shipped import shipped
from rulebook.refusal import Refusal
from turns.house.lists import editing, saving
from turns.house.lists.equipment_forms import NEW_EQUIPMENT, EquipmentForm
from turns.house.lists.fields import EntryForm, Raw
from turns.house.lists.list_forms import DetailsForm
from turns.house.lists.shared_forms import SHARED_FORMS
from turns.house.lists.showing import ListPage
from turns.house.lists.unit_forms import NEW_WARRIOR, UnitForm
from turns.house.lists.views import list_or_404


class Button(NamedTuple):
    action: str  # empty if it cannot be done, and then `effect` says why
    label: str
    effect: str


@organiser_view
def copy(viewer: Viewer, key: str) -> HttpResponse:
    shown = list_or_404(viewer, key)
    form = DetailsForm(
        viewer.posted, shown.catalogue, editing.copy_of(shown.written, key) | {"name": ""}, shipped=False
    )
    form.taken_names = [each.name for each in shown.catalogue.lists.values()]

    def make(op: Operation) -> None:
        op.record.result = viewer.url("lists:list", saving.make_list(op, key, form))

    lead = f"It starts as a copy of {shown.entry.name}. Its warriors and equipment are yours to change next."
    return _form_page(viewer, shown, form, make, heading="A new warband list", lead=lead, save="Make the list")


@organiser_view
def details(viewer: Viewer, key: str) -> HttpResponse:
    shown = list_or_404(viewer, key)
    form = DetailsForm(viewer.posted, shown.catalogue, editing.read(shown.written, key), shipped=shown.shipped)
    form.taken_names = _other_names(laid("lists", shown.written), key)
    return _form_page(
        viewer, shown, form, lambda op: saving.change(op, key, form.entry, form.additions()), heading="Name and limits"
    )


@organiser_view
def unit(viewer: Viewer, key: str, part: str = "") -> HttpResponse:
    shown = list_or_404(viewer, key)
    owner = editing.read(shown.written, key)
    blank = NEW_WARRIOR | {"kind": "henchman", "race": shown.entry.leader.race or "human"}
    start = _start(viewer, owner["units"], part, blank | {"equipment": shown.entry.leader.equipment})
    if not part:
        start |= {"plural": "", "leader": False, "imported": False}
    form = UnitForm(viewer.posted, shown.catalogue, start, owner, part)
    buttons = _part_buttons(shown, "units", part, start)
    if start.get("imported") and not owner["imported"]:
        buttons.append(Button("make-proper", "Offer it to everyone", "Any warband of this list may then hire it."))
    if f"{key}/{part}" in shown.catalogue.banned.units:
        buttons.append(Button("allow", "Allow it again", "It is banned, so nobody can hire one."))
    elif part and not start["leader"]:
        buttons.append(Button("ban", "Ban it", "Nobody hires another. Those on rosters stay."))
    return _form_page(
        viewer,
        shown,
        form,
        lambda op: saving.save_part(op, key, "units", part, form),
        heading=start["name"] or "A new type of warrior",
        sources={} if part else owner["units"],
        part=part,
        buttons=buttons,
    )


@organiser_view
def equipment(viewer: Viewer, key: str, part: str = "") -> HttpResponse:
    shown = list_or_404(viewer, key)
    shelves = editing.read(shown.written, key)["equipment"]
    start = _start(viewer, shelves, part, NEW_EQUIPMENT)
    form = EquipmentForm(viewer.posted, shown.catalogue, start)
    form.taken_names = _other_names(shelves, part)
    return _form_page(
        viewer,
        shown,
        form,
        lambda op: saving.save_part(op, key, "equipment", part, form),
        heading=start["name"] or "A new equipment list",
        sources={} if part else shelves,
        part=part,
        buttons=_part_buttons(shown, "equipment", part, start),
    )


@organiser_view
def shared(viewer: Viewer, key: str, section: str, part: str = "") -> HttpResponse:
    shown, kind = list_or_404(viewer, key), SHARED_FORMS[section]
    entries = laid(section, shown.written)
    form = kind(viewer.posted, shown.catalogue, _start(viewer, entries, part, kind.blank))
    form.taken_names = [name for name in _other_names(entries, part) if name != form.start["name"]]
    buttons = []
    if part and part not in shipped(section):
        buttons = [Button(f"forget-{section}", "Delete it", "Only while nothing uses it.")]
    elif part in shown.written.get(section, {}):
        buttons = [Button(f"forget-{section}", "Put it back", "It will be as it was shipped.")]
    return _form_page(
        viewer,
        shown,
        form,
        lambda op: saving.save_shared(op, part, form),
        heading=form.start["name"] or f"A new {kind.noun}",
        part=part,
        buttons=buttons,
    )


def _start(viewer: Viewer, entries: dict[str, Raw], key: str, blank: Raw) -> Raw:
    """The entry under that key. A new one is blank, or a copy of the one named in the address."""
    if key:
        if key not in entries:
            raise Http404
        return entries[key]
    return entries.get(viewer.request.GET.get("from", ""), blank) | {"name": ""}


def _other_names(entries: dict[str, Raw], key: str) -> list[str]:
    return [entry["name"] for each, entry in entries.items() if each != key]


def _part_buttons(shown: ListPage, section: str, key: str, entry: Raw) -> list[Button]:
    original = (editing.as_shipped(shown.entry.key) or {}).get(section, {}).get(key)
    if original and original != entry:
        return [Button(f"put-back-{section}", "Put it back", "It will be as it was shipped.")]
    if not key or original:
        return []
    removal = editing.without_unit if section == "units" else editing.without_equipment
    try:
        removal(editing.read(shown.written, shown.entry.key), key)
    except Refusal as refusal:
        return [Button("", "Remove it from the list", refusal.message)]
    effect = "Only while no roster has one." if section == "units" else "No type of warrior has it."
    return [Button(f"remove-{section}", "Remove it from the list", effect)]


def _form_page(viewer: Viewer, shown: ListPage, form: EntryForm, change: Change, **context: Any) -> HttpResponse:
    then = viewer.url("lists:list", shown.entry.key)
    if form.is_valid() and (done := attempt(viewer, "house.list", change, then=then, form=form)):
        messages.success(viewer.request, "It is saved.")
        return done
    return page(viewer, "lists/form.html", {"shown": shown, "form": form, **context})
