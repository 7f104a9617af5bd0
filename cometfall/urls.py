from django.urls import include, path

urlpatterns = [
    path("accounts/", include("accounts.urls")),
    path("rules/", include("cometfall.rules_views")),
    path("", include("campaign.urls")),
    path("", include("warbands.urls")),
    path("", include("territories.urls")),
    path("", include("scenarios.urls")),
    path("", include("turns.urls")),
    path("", include("territories.defence.urls")),
    path("", include("territories.editor.urls")),
    path("", include("turns.deals.urls")),
    path("", include("turns.deploying.urls")),
    path("", include("scenarios.trading.urls")),
    path("", include("scenarios.recruiting.urls")),
    path("", include("scenarios.captives.urls")),
    path("", include("turns.disbanding.urls")),
    path("", include("warbands.workshop.urls")),
]
