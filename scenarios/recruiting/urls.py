from django.urls import path
from django.views.generic import RedirectView

app_name = "recruiting"
urlpatterns = [
    path("c/<slug:slug>/warband/<int:seat>/<int:number>/recruit/", RedirectView.as_view(url="/"), name="recruit")
]
