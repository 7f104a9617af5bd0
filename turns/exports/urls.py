from django.urls import path

from turns.exports import views

app_name = "exports"
_ROSTER = "c/<slug:slug>/warband/<int:seat>/<int:number>/"
urlpatterns = [
    path("c/<slug:slug>/downloads/", views.downloads, name="all"),
    path("c/<slug:slug>/downloads/<slug:name>.csv", views.as_csv, name="csv"),
    path("c/<slug:slug>/downloads/<slug:name>.xlsx", views.as_xlsx, name="xlsx"),
    path(f"{_ROSTER}export/", views.roster, name="roster"),
    path(f"{_ROSTER}roster.json", views.roster_file, name="roster-file"),
]
