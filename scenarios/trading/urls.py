from django.urls import path
from django.views.generic import RedirectView

app_name = "trading"
urlpatterns = [path("c/<slug:slug>/warband/<int:seat>/<int:number>/trade/", RedirectView.as_view(url="/"), name="post")]
