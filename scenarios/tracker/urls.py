from django.urls import path

from scenarios.tracker import views

app_name = "tracker"
urlpatterns = [
    path("c/<slug:slug>/battles/<int:number>/tracker/", views.tracker, name="tracker"),
    path("c/<slug:slug>/battles/<int:number>/tracker/sync/", views.sync, name="sync"),
    path("tracker-worker.js", views.worker, name="worker"),
]
