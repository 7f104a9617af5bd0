from functools import partial

from django.core.exceptions import PermissionDenied
from django.forms import Form
from django.http import Http404, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404

from campaign import pictures
from campaign.pages import member_view, page
from campaign.submits import Change, attempt
from campaign.visibility import Viewer
from territories import ground as ground_file
from territories import rulings
from territories.boards import survey
from territories.drawing import map_context
from territories.forms import NameForm, OwnerForm, WarbandForm
from territories.gazetteer import gazetteer
from territories.mapping import stored_city
from territories.models import CityMap, Territory


@member_view
def whole_map(viewer: Viewer) -> HttpResponse:
    return page(viewer, "territories/map.html", map_context(viewer))


@member_view
def territory_list(viewer: Viewer) -> HttpResponse:
    return page(
        viewer, "territories/list.html", {"entries": gazetteer(viewer, survey(viewer.campaign, viewer.players))}
    )


@member_view
def ground(viewer: Viewer, edition: str) -> HttpResponse:
    city_map = get_object_or_404(CityMap, campaign=viewer.campaign)
    if not city_map.is_generated:
        raise Http404
    # Read first: a change in between then gives a 404, never the wrong picture under an address kept for ever.
    terrain = viewer.ruleset.terrain
    city = ground_file.as_drawn(stored_city(city_map), terrain)
    if edition != ground_file.edition(city_map, Territory.objects.filter(campaign=viewer.campaign), terrain):
        raise Http404
    response = HttpResponse(ground_file.picture(city), content_type="image/svg+xml")
    response["Content-Security-Policy"] = ground_file.security_policy()
    return pictures.kept_for_ever(response)


@member_view
def picture(viewer: Viewer, digest: str) -> HttpResponse:
    get_object_or_404(CityMap, campaign=viewer.campaign, picture=digest)
    return pictures.served(digest)


@member_view
def territory(viewer: Viewer, number: int) -> HttpResponse:
    """With `?panel`, only what the map shows when the territory is tapped."""
    row = get_object_or_404(Territory, campaign=viewer.campaign, number=number)
    forms = _rulings_forms(viewer, row) if viewer.is_organiser else {}
    if viewer.posted is not None and (done := _rule(viewer, row, forms)):
        return done
    rows = survey(viewer.campaign, viewer.players)
    entries = gazetteer(viewer, rows, [row.key])
    if not entries:  # a smaller map was drawn a moment ago
        raise Http404
    if "panel" in viewer.request.GET:
        return page(viewer, "territories/_panel.html", {"entry": entries[0]})
    context = {"entry": entries[0], "forms": forms} | map_context(viewer, focus=number, rows=rows)
    return page(viewer, "territories/territory.html", context)


def _rulings_forms(viewer: Viewer, row: Territory) -> dict[str, Form]:
    def sent(ruling: str) -> QueryDict | None:
        return viewer.posted if viewer.request.POST.get("ruling") == ruling else None

    return {
        "name": NameForm(sent("name"), initial={"name": row.name}),
        "key": Form(sent("key")),
        "owner": OwnerForm(viewer.campaign, sent("owner"), initial={"owner": row.owner.seat if row.owner else None}),
        "warband": WarbandForm(viewer.campaign, sent("warband")),
    }


def _rule(viewer: Viewer, row: Territory, forms: dict[str, Form]) -> HttpResponse | None:
    if not viewer.is_organiser:
        raise PermissionDenied("Only an organiser of this campaign can change a territory.")
    posted = viewer.request.POST
    ruling = posted.get("ruling", "")
    if (form := forms.get(ruling)) is None or not form.is_valid():
        return None
    if posted.get("territory") != str(row.pk):
        form.add_error(None, f"The map has been drawn again since you opened this page. This is now {row}.")
        return None
    changes: dict[str, Change] = {
        "name": partial(rulings.rename, territory=row, **form.cleaned_data),
        "key": partial(rulings.mark_key, territory=row, is_key="is_key" in posted),
        "owner": partial(rulings.change_owner, territory=row, **form.cleaned_data),
        "warband": partial(rulings.put_warband, territory=row, **form.cleaned_data),
    }
    here = viewer.url("territories:territory", row.number)
    staged = ruling in ("owner", "warband")
    return attempt(viewer, f"territory.{ruling}", changes[ruling], then=here, form=form, staged=staged)
