from django.urls import path

from scenarios.wheel import views

app_name = "wheel"
urlpatterns = [path("c/<slug:slug>/organise/wheel-of-time/", views.figures, name="figures")]
