from django.urls import path

from scenarios.rescue import views

app_name = "rescue"
urlpatterns = [
    path("c/<slug:slug>/battles/<int:number>/rescue/", views.helpers, name="helpers"),
    path("c/<slug:slug>/warbands/captives/<uuid:captive_id>/rescue/", views.answer, name="answer"),
]
