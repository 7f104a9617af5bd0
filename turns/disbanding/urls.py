from django.urls import path
from django.views.generic import RedirectView

app_name = "disbanding"
urlpatterns = [
    path("c/<slug:slug>/warband/<int:seat>/<int:number>/disband/", RedirectView.as_view(url="/"), name="disband")
]
