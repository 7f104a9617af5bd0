from django.urls import path

from scenarios.recruiting import views

_RECRUIT = "c/<slug:slug>/warband/<int:seat>/<int:number>/recruit/"

app_name = "recruiting"
urlpatterns = [
    path(_RECRUIT, views.recruit, name="recruit"),
    path(f"{_RECRUIT}dismiss/<int:warrior>/", views.dismiss, name="dismiss"),
    path(f"{_RECRUIT}<slug:key>/", views.mutant, name="mutant"),
]
