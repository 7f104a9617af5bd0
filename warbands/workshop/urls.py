from django.urls import path
from django.views.generic import RedirectView

app_name = "workshop"
urlpatterns = [path("warbands/", RedirectView.as_view(url="/"), name="all")]
