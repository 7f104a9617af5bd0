from django.urls import path
from django.views.generic import RedirectView

app_name = "tracker"
urlpatterns = [path("c/<slug:slug>/battles/<int:number>/tracker/", RedirectView.as_view(url="/"), name="tracker")]
