from django.contrib.auth.signals import user_logged_in
from django.urls import path

from cometfall.archives import importing, views

user_logged_in.connect(importing.adopt_waiting)  # Accounts are below campaigns, so they cannot call it themselves.

app_name = "archives"
urlpatterns = [
    path("import/", views.upload, name="import"),
    path("c/<slug:slug>/organise/export/", views.export, name="export"),
    path("c/<slug:slug>/organise/seat-links/", views.seats, name="seats"),
]
