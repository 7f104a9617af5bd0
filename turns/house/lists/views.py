"""The lists that every member reads, and the buttons that the organiser has on them."""

from django.http import Http404, HttpResponse
from django.views.decorators.http import require_POST

from campaign.pages import member_view, organiser_view, page
from campaign.submits import Change, act
from campaign.visibility import Viewer
from turns.house.lists import editing, saving
from turns.house.lists.shared_forms import SHARED_FORMS
from turns.house.lists.showing import ListPage


@member_view
def every_list(viewer: Viewer) -> HttpResponse:
    pages = [list_or_404(viewer, key) for key in viewer.ruleset.catalogue.lists]
    groups = [
        ("The club’s own", [each for each in pages if not each.shipped]),
        ("Shipped with Cometfall", [each for each in pages if each.shipped]),
    ]
    return page(viewer, "lists/all.html", {"groups": groups})


@member_view
def one_list(viewer: Viewer, key: str) -> HttpResponse:
    return page(viewer, "lists/list.html", {"shown": list_or_404(viewer, key)})


@require_POST
@organiser_view
def button(viewer: Viewer, key: str) -> HttpResponse:
    """`part` is the type of warrior, equipment list or shared entry that the button was on, if any."""
    action, part = viewer.request.POST.get("action", ""), viewer.request.POST.get("part", "")
    changes: dict[str, Change] = {
        "put-back": lambda op: saving.put_back(op, key),
        "delete": lambda op: saving.delete_list(op, key),
        "make-proper": lambda op: saving.make_proper(op, key, part),
        "ban": lambda op: saving.ban(op, key, part, banned=True),
        "allow": lambda op: saving.ban(op, key, part, banned=False),
        "remove-units": lambda op: saving.change(op, key, lambda entry: editing.without_unit(entry, part)),
        "remove-equipment": lambda op: saving.change(op, key, lambda entry: editing.without_equipment(entry, part)),
    }
    verb, _, section = action.rpartition("-")
    if verb == "put-back" and section in ("units", "equipment"):
        changes[action] = lambda op: saving.change(op, key, lambda old: editing.part_put_back(old, key, section, part))
    if verb == "forget" and section in SHARED_FORMS:
        changes[action] = lambda op: saving.forget_shared(op, section, part)
    if action not in changes:
        raise Http404
    then = viewer.url("lists:all") if action == "delete" else viewer.url("lists:list", key)
    return act(viewer, "house.list", changes[action], then=then)


def list_or_404(viewer: Viewer, key: str) -> ListPage:
    catalogue = viewer.ruleset.catalogue
    if key not in catalogue.lists:
        raise Http404
    return ListPage(catalogue.lists[key], catalogue, viewer.campaign.house_rules)
