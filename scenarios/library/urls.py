from django.urls import path
from django.views.generic import RedirectView

app_name = "library"
urlpatterns = [path("c/<slug:slug>/battles/scenarios/", RedirectView.as_view(url="/"), name="all")]
