from django.urls import path

from warbands.views import reading

app_name = "deploying"
urlpatterns = [
    path("c/<slug:slug>/warband/<int:seat>/<int:number>/deploy/", reading.roster, name="warband"),
    path("c/<slug:slug>/warband/<int:seat>/second/", reading.of_seat, name="second"),
]
