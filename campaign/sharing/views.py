"""The organiser's page for the read-only link."""

from django.http import HttpResponse

from campaign.pages import organiser_view, page
from campaign.sharing import links
from campaign.sharing.onlookers import FRONT
from campaign.submits import act
from campaign.views.joining import invitation
from campaign.visibility import Viewer

_CHANGES = {"share": links.share, "renew": links.renew, "revoke": links.revoke}


@organiser_view
def share(viewer: Viewer) -> HttpResponse:
    if (do := viewer.request.POST.get("do", "")) in _CHANGES:
        return act(viewer, f"sharing.{do}", _CHANGES[do], then=viewer.url("sharing:share"))
    link = links.link_of(viewer.campaign)
    return page(viewer, "sharing/share.html", {"invitation": link and invitation(viewer.request, FRONT, link.token)})
