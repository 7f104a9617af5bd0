from django.urls import include, path

from campaign.views import chronicle, joining, overview, seats

app_name = "campaign"
_in_campaign = [
    path("revision/", overview.revision, name="revision"),
    path("more/", overview.more, name="more"),
    path("chronicle/log/", chronicle.chronicle, name="chronicle"),
    path("players/", seats.players, name="players"),
    path("players/invite/", joining.invite, name="invite"),
    path("players/stop-acting/", seats.stop_acting, name="stop-acting"),
    path("players/organisers/<uuid:organiser_id>/remove/", seats.remove_organiser, name="remove-organiser"),
    path("players/<int:seat>/", seats.seat, name="seat"),
    path("players/<int:seat>/act-for/", seats.act_for, name="act-for"),
    path("players/<int:seat>/offer/", seats.offer, name="offer-seat"),
    path("players/<int:seat>/release/", seats.release, name="release"),
]
urlpatterns = [
    path("", overview.index, name="index"),
    path("join/<slug:token>/", joining.join, name="join"),
    path("seat/<slug:token>/", joining.claim, name="claim"),
    path("c/<slug:slug>/", include(_in_campaign)),
]
