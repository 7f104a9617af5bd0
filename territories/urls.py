from django.urls import path

from territories import views
from territories.pictures import views as pictures

app_name = "territories"
urlpatterns = [
    path("c/<slug:slug>/map/", views.whole_map, name="map"),
    path("c/<slug:slug>/map/ground-<slug:edition>.svg", views.ground, name="ground"),
    path("c/<slug:slug>/map/picture-<slug:digest>.webp", views.picture, name="picture"),
    path("c/<slug:slug>/map/print/", pictures.print_page, name="print"),
    path("c/<slug:slug>/map.svg", pictures.svg, name="svg"),
    path("c/<slug:slug>/territories/", views.territory_list, name="list"),
    path("c/<slug:slug>/territories/<int:number>/", views.territory, name="territory"),
]
