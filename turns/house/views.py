from django.http import Http404, HttpResponse

from campaign.pages import organiser_view, page
from campaign.visibility import Viewer
from turns.house import finding
from turns.house.bans import BANNABLE, BansForm, banned
from turns.house.entries.kinds import KINDS
from turns.house.saving import save

_LONGEST_SEARCH = 80


@organiser_view
def hub(viewer: Viewer) -> HttpResponse:
    written, asked = viewer.campaign.house_rules, viewer.request.GET.get("q", "").strip()[:_LONGEST_SEARCH]
    finds = finding.search(viewer, asked) if asked else []
    context = {
        "asked": asked,
        "finds": finds[: finding.MOST_FINDS],
        "more": max(0, len(finds) - finding.MOST_FINDS),
        "kinds": [
            (kind, viewer.url("house:entries", kind.slug), len(written.get(kind.section, ())))
            for kind in KINDS.values()
        ],
        "tables": finding.tables(viewer),
        "bans": [(key.replace("_", "-"), title, len(banned(written, key))) for key, title in BANNABLE.items()],
    }
    return page(viewer, "house/hub.html", context)


@organiser_view
def bans(viewer: Viewer, name: str) -> HttpResponse:
    if (section := name.replace("-", "_")) not in BANNABLE:
        raise Http404
    form = BansForm(viewer.posted, section, viewer.campaign.house_rules, viewer.ruleset)
    if form.is_valid() and (
        done := save(viewer, form.applied_to, "The bans are saved.", viewer.url("house:edit"), form)
    ):
        return done
    return page(viewer, "house/bans.html", {"form": form, "title": BANNABLE[section], "section": section})
