from dataclasses import dataclass
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpResponse

from campaign.pages import organiser_view, page
from campaign.submits import go
from campaign.visibility import Viewer
from rulebook.house.checking import check
from rulebook.house.written import Path, Unsound, Written
from rulebook.mayhem.morghul import MORGHUL
from rulebook.refusal import Refusal, objection
from turns.house.bans import BANNABLE, banned, with_bans
from turns.house.entries.entry_form import EntryForm, MaterialForm, MutationForm, RuleForm, SkillForm, SpellForm
from turns.house.entries.item_form import ItemForm
from turns.house.entries.kinds import KINDS, Kind
from turns.house.entries.sword_form import SwordForm
from turns.house.fields import names
from turns.house.finding import entries_of
from turns.house.saving import pressed, save, typed
from turns.house.standing import Standing

_FORMS: dict[str, type[EntryForm] | type[SwordForm]] = {
    form.section: form for form in (ItemForm, SkillForm, SpellForm, MutationForm, MaterialForm, RuleForm)
} | {"hired_swords": SwordForm}


@dataclass(frozen=True)
class _Opened:
    kind: Kind
    name: str
    form: EntryForm | SwordForm


@organiser_view
def entries(viewer: Viewer, name: str) -> HttpResponse:
    kind = _kind(name)
    finds = sorted(entries_of(kind, viewer), key=lambda find: (find.heading, find.name.casefold()))
    own = [find for find in finds if find.tag]
    context = {"kind": kind, "finds": finds, "own": own, "bannable": kind.section in BANNABLE}
    return page(viewer, "house/entries.html", context)


@organiser_view
def new(viewer: Viewer, name: str) -> HttpResponse:
    kind, asked = _kind(name), viewer.request.GET
    others = getattr(viewer.ruleset.catalogue, kind.section)
    source = asked.get("copy", "") if asked.get("copy") in others else ""
    form = _FORMS[kind.section](viewer.posted, viewer.campaign.house_rules, viewer.ruleset, source, new=True)
    if kind.section == "skills" and "skill_list" in asked:
        form["skill_list"].initial = asked["skill_list"]
    if form.is_valid():
        said, then = f"{form.cleaned_data['name']} is added.", viewer.url("house:entries", kind.slug)
        if done := save(viewer, form.applied_to, said, then, form, form.field_at):
            return done
    return page(viewer, "house/entry.html", {"kind": kind, "form": form, "others": names(others), "source": source})


@organiser_view
def entry(viewer: Viewer, name: str, key: str) -> HttpResponse:
    kind, written = _kind(name), viewer.campaign.house_rules
    held = getattr(viewer.ruleset.catalogue, kind.section).get(key)
    listing = viewer.url("house:entries", kind.slug)
    if held is None and viewer.posted is None:
        raise Http404
    if held is None:
        messages.error(viewer.request, f"That {kind.noun} has been deleted, so nothing was changed.")
        return go(viewer.request, listing)
    form = _FORMS[kind.section](typed(viewer), written, viewer.ruleset, key, new=False)
    if pressed(viewer):
        return _press(viewer, _Opened(kind, held.name, form), listing) or go(viewer.request, viewer.request.path)
    if form.is_valid() and (
        done := save(viewer, form.applied_to, f"{held.name} is saved.", listing, form, form.field_at)
    ):
        return done
    context: dict[str, Any] = {
        "kind": kind,
        "form": form,
        "entry": held,
        "bannable": kind.section in BANNABLE,
        "is_banned": key in banned(written, kind.section),
        "is_morghul": (kind.section, key) == ("hired_swords", MORGHUL),
    }
    return page(viewer, "house/entry.html", context)


def _press(viewer: Viewer, opened: _Opened, listing: str) -> HttpResponse | None:
    section, name, form, here = opened.kind.section, opened.name, opened.form, viewer.request.path

    def without(written: Written) -> Written:
        left = with_bans(form.put_back(written), section, allow=[form.key])
        fault = objection(check, viewer.ruleset.settings, left)
        if isinstance(fault, Unsound) and (user := _name_at(fault.path, written)):
            raise Refusal(f"{name} cannot be deleted while “{user}” names it. Change that first, or ban {name}.")
        return left

    match pressed(viewer):
        case "ban" if section in BANNABLE:
            return save(viewer, lambda written: with_bans(written, section, ban=[form.key]), f"{name} is banned.", here)
        case "allow":
            return save(viewer, lambda now: with_bans(now, section, allow=[form.key]), f"{name} is allowed.", here)
        case "put-back" if form.has_shipped_figures:
            return save(viewer, form.put_back, f"{name} is as shipped.", listing)
        case "delete" if not form.has_shipped_figures:
            return save(viewer, without, f"{name} is deleted.", listing)
    return None


def _name_at(path: Path, written: Written) -> str:
    """Of the innermost named entry on that path."""
    standing = Standing(written)
    called = (standing.at((*path[:depth], "name")) for depth in range(len(path), 1, -1))
    return next((name for name in called if isinstance(name, str) and name), "")


def _kind(name: str) -> Kind:
    if name not in KINDS:
        raise Http404
    return KINDS[name]
