from django.urls import include, path

urlpatterns = [
    path("accounts/", include("accounts.urls")),
    path("", include("campaign.urls")),
    path("", include("warbands.urls")),
    path("", include("territories.urls")),
    path("", include("scenarios.urls")),
    path("", include("turns.urls")),
]
