from django.urls import path
from django.views.generic import RedirectView

app_name = "wheel"
urlpatterns = [path("c/<slug:slug>/organise/wheel-of-time/", RedirectView.as_view(url="/"), name="figures")]
