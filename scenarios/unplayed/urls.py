from django.urls import path

from scenarios.unplayed import views

app_name = "unplayed"
urlpatterns = [
    path("c/<slug:slug>/battles/<int:number>/stance/<int:seat>/", views.stance, name="stance"),
    path("c/<slug:slug>/battles/<int:number>/stand-in/<int:seat>/", views.stand_in, name="stand-in"),
    path("c/<slug:slug>/battles/<int:number>/simulate/", views.simulate, name="simulate"),
]
