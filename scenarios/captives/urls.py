from django.urls import path
from django.views.generic import RedirectView

app_name = "captives"
urlpatterns = [path("c/<slug:slug>/warbands/captives/", RedirectView.as_view(url="/"), name="all")]
