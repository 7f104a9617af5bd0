from django.urls import path
from django.views.generic import RedirectView

app_name = "rescue"
urlpatterns = [path("c/<slug:slug>/battles/<int:number>/rescue/", RedirectView.as_view(url="/"), name="helpers")]
