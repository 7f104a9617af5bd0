from django.urls import path

from scenarios.postbattle import views

_SEQUENCE = "c/<slug:slug>/battles/<int:battle>/post-battle/<int:seat>/<int:roster>/"

urlpatterns = [
    path(_SEQUENCE, views.post_battle, name="post-battle"),
    path(f"{_SEQUENCE}own-dice/", views.own_dice, name="post-battle-own-dice"),
]
