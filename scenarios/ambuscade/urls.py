from django.urls import path
from django.views.generic import RedirectView

app_name = "ambuscade"
urlpatterns = [path("c/<slug:slug>/battles/ambush/", RedirectView.as_view(url="/"), name="ambush")]
