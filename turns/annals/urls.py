"""Each page is at the same address under the shared link as under the campaign, which `Onlooker.url` relies on."""

from django.urls import path

from campaign.pages import member_view
from campaign.sharing.onlookers import onlooker_view
from turns.annals import views

_PAGES = {"replay": views.replay, "charts": views.charts, "honours": views.honours, "closing": views.closing}

app_name = "annals"
urlpatterns = [
    *(path(f"c/<slug:slug>/chronicle/{name}/", member_view(view), name=name) for name, view in _PAGES.items()),
    *(
        path(f"watch/<slug:token>/chronicle/{name}/", onlooker_view(view), name=f"watch-{name}")
        for name, view in _PAGES.items()
    ),
]
