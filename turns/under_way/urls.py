from django.urls import path

from turns.under_way import views

app_name = "under-way"
_ROOT = "c/<slug:slug>/organise/under-way/"
urlpatterns = [
    path(_ROOT, views.overview, name="overview"),
    path(f"{_ROOT}player/<int:seat>/", views.seat, name="seat"),
    path(f"{_ROOT}territory/<int:number>/", views.territory, name="territory"),
]
