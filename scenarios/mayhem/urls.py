from django.urls import path
from django.views.generic import RedirectView

app_name = "mayhem"
urlpatterns = [
    path("c/<slug:slug>/warband/<int:seat>/<int:number>/mayhem/", RedirectView.as_view(url="/"), name="keeping")
]
