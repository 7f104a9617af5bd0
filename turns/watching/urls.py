"""These mirror the members' addresses, which `Onlooker.url` relies on."""

from inspect import unwrap

from django.urls import path

from campaign.sharing.onlookers import onlooker_view
from campaign.views import overview
from territories import views as city
from turns.watching import forces, views

app_name = "watching"
urlpatterns = [
    path("", views.front, name="front"),
    path("map/", views.whole_map, name="map"),
    path("territories/", views.territories, name="territories"),
    path("territories/<int:number>/", views.territory, name="territory"),
    path("standings/", views.standings, name="standings"),
    path("chronicle/log/", views.chronicle, name="chronicle"),
    path("warbands/", forces.warbands, name="warbands"),
    path("warband/<int:seat>/<int:number>/", forces.roster, name="roster"),
    path("battles/", forces.battles, name="battles"),
    path("battles/<int:number>/", forces.battle, name="battle"),
    # The members' own views, behind the other door: what they send is the same for every reader.
    path("revision/", onlooker_view(overview.revision_of), name="revision"),
    path("map/ground-<slug:edition>.svg", onlooker_view(unwrap(city.ground)), name="ground"),
    path("map/picture-<slug:digest>.webp", onlooker_view(unwrap(city.picture)), name="picture"),
]
