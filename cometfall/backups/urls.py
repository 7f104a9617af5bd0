from django.urls import path

from cometfall.backups import views

app_name = "backups"
urlpatterns = [path("accounts/backups/", views.backups, name="all")]
