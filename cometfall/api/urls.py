from django.urls import path
from django.views.generic import RedirectView

from cometfall.api.reference import reference
from cometfall.api.root import api

urlpatterns = [
    path("api/v1/", RedirectView.as_view(pattern_name="api-docs"), name="api-home"),
    path("api/v1/docs", reference, name="api-docs"),
    path("api/v1/", api.urls),
]
