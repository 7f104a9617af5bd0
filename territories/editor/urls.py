from django.urls import path

from territories.editor import views

app_name = "editor"
urlpatterns = [
    path("c/<slug:slug>/organise/map/", views.edit_map, name="map"),
    path("c/<slug:slug>/organise/map/file/", views.save_file, name="file"),
]
