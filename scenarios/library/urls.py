from django.urls import path

from scenarios.library import editing_views as editing
from scenarios.library import views

_LIBRARY = "c/<slug:slug>/battles/scenarios/"
_EDIT = f"{_LIBRARY}<slug:key>/edit/"

app_name = "library"
urlpatterns = [
    path(_LIBRARY, views.library, name="all"),
    path(f"{_LIBRARY}new/", editing.write, name="write"),
    path(f"{_LIBRARY}table/", views.table, name="table"),
    path(f"{_LIBRARY}table/discard/", views.discard_table, name="discard-table"),
    path(f"{_LIBRARY}<slug:key>/", views.scenario, name="scenario"),
    path(f"{_LIBRARY}<slug:key>/copy/", editing.copy, name="copy"),
    path(f"{_LIBRARY}<slug:key>/delete/", editing.delete, name="delete"),
    path(_EDIT, editing.edit, name="edit"),
    path(f"{_EDIT}<slug:name>/", editing.part, name="part"),
    path(f"{_EDIT}<slug:kind>/new/", editing.entry, name="add"),
    path(f"{_EDIT}<slug:kind>/<slug:mark>/", editing.entry, name="entry"),
    path(f"{_EDIT}<slug:kind>/<slug:mark>/remove/", editing.remove, name="remove"),
]
