from django.urls import path

from scenarios.pack import views

app_name = "pack"
urlpatterns = [
    path("c/<slug:slug>/battles/<int:number>/pack/", views.pack, name="pack"),
    path("c/<slug:slug>/battles/<int:number>/pack/own-dice/<int:seat>/", views.own_dice, name="own-dice"),
]
