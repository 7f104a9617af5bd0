from django.urls import path
from django.views.generic import RedirectView

app_name = "pack"
urlpatterns = [path("c/<slug:slug>/battles/<int:number>/pack/", RedirectView.as_view(url="/"), name="pack")]
