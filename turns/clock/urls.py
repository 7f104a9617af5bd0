from django.urls import path

from turns.clock import views

app_name = "clock"
urlpatterns = [
    path("c/<slug:slug>/organise/timetable/", views.timetable, name="timetable"),
    path("c/<slug:slug>/organise/deadline/", views.deadline, name="deadline"),
    path("c/<slug:slug>/organise/pause/", views.pause, name="pause"),
    path("c/<slug:slug>/organise/resume/", views.resume, name="resume"),
]
