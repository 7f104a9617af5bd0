from django.urls import path

from territories.defence import views

app_name = "defence"
urlpatterns = [
    path("c/<slug:slug>/defences/", views.all_defences, name="all"),
    path("c/<slug:slug>/defences/<int:number>/", views.territory, name="territory"),
]
