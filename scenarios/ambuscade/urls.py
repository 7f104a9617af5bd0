from django.urls import path

from scenarios.ambuscade import views

app_name = "ambuscade"
urlpatterns = [
    path("c/<slug:slug>/battles/ambush/", views.ambush, name="ambush"),
    path("c/<slug:slug>/battles/ambush/terrain/<int:seat>/", views.terrain, name="terrain"),
    path("c/<slug:slug>/battles/<int:number>/marshalling/", views.marshalling, name="marshalling"),
]
