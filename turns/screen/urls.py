"""The shared link's addresses mirror the members', which `Onlooker.url` relies on."""

from inspect import unwrap

from django.urls import path

from campaign.sharing.onlookers import onlooker_view
from territories.pictures import views as pictures
from turns.screen import views

app_name = "screen"
urlpatterns = [
    path("c/<slug:slug>/screen/", views.screen, name="screen"),
    path("watch/<slug:token>/screen/", views.shared_screen, name="watch-screen"),
    path("watch/<slug:token>/map/print/", onlooker_view(unwrap(pictures.print_page)), name="watch-print"),
    path("watch/<slug:token>/map.svg", onlooker_view(unwrap(pictures.svg)), name="watch-svg"),
]
