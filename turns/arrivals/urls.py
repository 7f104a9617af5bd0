from django.urls import path

from turns.arrivals import kept_views, preview_views, views

app_name = "arrivals"
_SEAT = "c/<slug:slug>/warband/<int:seat>/import/"
urlpatterns = [
    path("c/<slug:slug>/warbands/import/", views.seats, name="seats"),
    path("c/<slug:slug>/warbands/import/template.<slug:ending>", views.blank_sheet, name="template"),
    path(_SEAT, views.upload, name="upload"),
    path(f"{_SEAT}preview/", preview_views.preview, name="preview"),
    path(f"{_SEAT}match/", preview_views.match_name, name="match"),
    path("c/<slug:slug>/warband/<int:seat>/<int:number>/unmatched/", kept_views.kept, name="kept"),
]
