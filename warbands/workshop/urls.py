from django.urls import path

from warbands.workshop import views

app_name = "workshop"
urlpatterns = [
    path("warbands/", views.everything, name="all"),
    path("warbands/new/", views.new, name="new"),
    path("warbands/<uuid:pk>/", views.draft, name="draft"),
    path("warbands/<uuid:pk>/print/", views.printed, name="print"),
]
