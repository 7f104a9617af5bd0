from django.urls import path

from turns.house import views
from turns.house.entries import views as entries
from turns.house.tables import views as tables

_EDIT = "c/<slug:slug>/house-rules/edit/"

app_name = "house"
urlpatterns = [
    path(_EDIT, views.hub, name="edit"),
    path(f"{_EDIT}bans/<slug:name>/", views.bans, name="bans"),
    path(f"{_EDIT}figures/<slug:name>/", tables.figures, name="figures"),
    path(f"{_EDIT}tables/<slug:name>/", tables.table, name="table"),
    path(f"{_EDIT}tables/<slug:name>/new/", tables.row, name="new-row"),
    path(f"{_EDIT}tables/<slug:name>/<int:roll>/", tables.row, name="row"),
    path(f"{_EDIT}new-item/", entries.new, {"name": "items"}, name="new-item"),
    path(f"{_EDIT}new-skill/", entries.new, {"name": "skills"}, name="new-skill"),
    path(f"{_EDIT}new-hired-sword/", entries.new, {"name": "hired-swords"}, name="new-hired-sword"),
    path(f"{_EDIT}<slug:name>/", entries.entries, name="entries"),
    path(f"{_EDIT}<slug:name>/<slug:key>/", entries.entry, name="entry"),
]
