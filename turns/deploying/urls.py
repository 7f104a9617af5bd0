from django.urls import path

from turns.deploying import views

app_name = "deploying"
_SEAT = "c/<slug:slug>/warband/<int:seat>/"
urlpatterns = [
    path(f"{_SEAT}second/", views.second, name="second"),
    path(f"{_SEAT}<int:number>/deploy/", views.warband, name="warband"),
    path(f"{_SEAT}<int:number>/deploy/give/<int:unit>/", views.gift, name="gift"),
]
