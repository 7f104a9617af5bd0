from django.urls import include, path

from turns.views import figures, home, organise, setup

app_name = "turns"
_in_campaign = [
    path("", home.home, name="home"),
    path("players/<int:seat>/ready/", home.ready, name="ready"),
    path("players/<int:seat>/home/", home.pick_home, name="pick-home"),
    path("players/<int:seat>/remove/", setup.remove_seat, name="remove-seat"),
    path("treasury/", figures.treasury, name="treasury"),
    path("treasury/<int:seat>/", figures.treasury, name="treasury-of"),
    path("standings/", figures.standings, name="standings"),
    path("settings/", setup.settings, name="settings"),
    path("organise/", organise.organise, name="organise"),
    path("organise/settings/", setup.change_settings, name="change-settings"),
    path("organise/redraw/", setup.redraw, name="redraw"),
    path("organise/start/", setup.start, name="start"),
    path("organise/close-phase/", organise.close_phase, name="close-phase"),
    path("organise/call-time/", organise.call_time, name="call-time"),
    path("organise/retry/<int:work_id>/", organise.retry, name="retry"),
    path("organise/end/", organise.end, name="end"),
]
urlpatterns = [
    path("new/", setup.new, name="new"),
    path("c/<slug:slug>/", include(_in_campaign)),
    path("watch/<slug:token>/", include("turns.watching.urls")),
]
