from django.http import HttpResponse

from campaign.pages import member_view, page
from campaign.visibility import Viewer


@member_view
def diplomacy(viewer: Viewer) -> HttpResponse:
    return page(viewer, "deals/diplomacy.html")
