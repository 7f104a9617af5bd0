from django.urls import path

from turns.house.packs import terrain_views, views

_ROOT = "c/<slug:slug>/house-rules/"

app_name = "packs"
urlpatterns = [
    path(_ROOT, views.house_rules, name="page"),
    path(f"{_ROOT}export/", views.export, name="export"),
    path(f"{_ROOT}import/", views.import_pack, name="import"),
    path(f"{_ROOT}territory-types/", terrain_views.types, name="terrain"),
    path(f"{_ROOT}territory-types/new/", terrain_views.edit, name="new-terrain"),
    path(f"{_ROOT}territory-types/<slug:key>/edit/", terrain_views.edit, name="edit-terrain"),
    path(f"{_ROOT}territory-types/<slug:key>/remove/", terrain_views.remove, name="remove-terrain"),
    path("schemas/house-rules-1.json", views.schema, name="schema"),
]
