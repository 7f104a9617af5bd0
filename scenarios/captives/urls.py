from django.urls import path

from scenarios.captives import views

app_name = "captives"
urlpatterns = [
    path("c/<slug:slug>/warbands/captives/", views.captives, name="all"),
    path("c/<slug:slug>/warbands/captives/<uuid:captive_id>/", views.captive, name="captive"),
    path("c/<slug:slug>/warbands/captives/bodies/<uuid:body_id>/", views.body, name="body"),
]
