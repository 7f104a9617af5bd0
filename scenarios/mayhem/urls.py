from django.urls import path

from scenarios.mayhem import views

_WARBAND = "c/<slug:slug>/warband/<int:seat>/<int:number>/mayhem/"

app_name = "mayhem"
urlpatterns = [
    path(_WARBAND, views.keeping, name="keeping"),
    path(f"{_WARBAND}buy/", views.buy, name="buy"),
    path(f"{_WARBAND}amend/<slug:topic>/", views.amend, name="amend"),
    path(f"{_WARBAND}amend/<slug:topic>/<slug:key>/", views.amend, name="amend"),
    path("c/<slug:slug>/settings/mayhem/", views.figures, name="figures"),
]
