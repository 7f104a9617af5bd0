from django.urls import path

from scenarios.dates import views

app_name = "dates"
urlpatterns = [
    path("c/<slug:slug>/calendar/", views.calendar, name="calendar"),
    path("c/<slug:slug>/battles/<int:number>/date/", views.date, name="date"),
    path("c/<slug:slug>/battles/<int:number>/date/<int:offer>/<int:seat>/", views.answer, name="answer"),
    path("c/<slug:slug>/battles/<int:number>/first/<int:seat>/", views.bring_forward, name="first"),
]
