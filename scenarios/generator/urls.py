from django.urls import path

from scenarios.generator import views

app_name = "generator"
urlpatterns = [
    path("generator/", views.generator, name="public"),
    path("c/<slug:slug>/battles/<int:number>/table/", views.battle, name="battle"),
]
