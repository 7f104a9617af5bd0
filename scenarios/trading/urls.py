from django.urls import path

from scenarios.trading import views

_POST = "c/<slug:slug>/warband/<int:seat>/<int:number>/trade/"

app_name = "trading"
urlpatterns = [
    path(_POST, views.post, name="post"),
    path(f"{_POST}wares/<slug:key>/", views.ware, name="ware"),
    path(f"{_POST}gear/", views.all_gear, name="gear"),
    path(f"{_POST}gear/<int:item>/", views.piece, name="piece"),
    path(f"{_POST}deal/", views.deal, name="deal"),
]
