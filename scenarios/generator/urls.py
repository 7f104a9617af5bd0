from django.urls import path
from django.views.generic import RedirectView

app_name = "generator"
urlpatterns = [path("c/<slug:slug>/battles/<int:number>/table/", RedirectView.as_view(url="/"), name="battle")]
