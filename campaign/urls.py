from django.urls import path

from campaign.views import overview, seats

app_name = "campaign"
urlpatterns = [
    path("", overview.index, name="index"),
    path("c/<slug:slug>/revision/", overview.revision, name="revision"),
    path("c/<slug:slug>/more/", overview.more, name="more"),
    path("c/<slug:slug>/players/<int:seat>/act/", seats.act_for, name="act-for"),
    path("c/<slug:slug>/players/stop-acting/", seats.stop_acting, name="stop-acting"),
]
