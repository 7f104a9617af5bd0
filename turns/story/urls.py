from django.urls import path

from campaign.pages import member_view
from campaign.sharing.onlookers import onlooker_view
from turns.story import report_views, views

_OWN, _SHARED = "c/<slug:slug>/", "watch/<slug:token>/"
_TURN, _PHOTOGRAPH = "chronicle/turn/<int:number>/", "chronicle/photographs/<slug:digest>.webp"

app_name = "story"
urlpatterns = [
    path(f"{_OWN}chronicle/", member_view(views.contents), name="contents"),
    path(f"{_OWN}{_TURN}", member_view(views.turn), name="turn"),
    path(f"{_OWN}{_PHOTOGRAPH}", member_view(views.photograph), name="photograph"),
    path(f"{_OWN}battles/<int:number>/report/", report_views.write, name="write"),
    path(f"{_OWN}chronicle/reports/<uuid:report_id>/", report_views.edit, name="edit"),
    # These mirror the members' addresses, which `Onlooker.url` relies on.
    path(f"{_SHARED}chronicle/", onlooker_view(views.contents), name="watch-contents"),
    path(f"{_SHARED}{_TURN}", onlooker_view(views.turn), name="watch-turn"),
    path(f"{_SHARED}{_PHOTOGRAPH}", onlooker_view(views.photograph), name="watch-photograph"),
]
