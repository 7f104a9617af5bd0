"""The site, and a page that uses the map as the turn's pages do: with reach and arrows."""

from django.http import HttpResponse
from django.template import engines
from django.urls import path

from campaign.pages import member_view
from cometfall.urls import urlpatterns as site
from rulebook.map.routes import destinations
from territories.boards import load_board
from territories.drawing import map_context

PAGE = """{% extends "base.html" %}{% block title %}Orders{% endblock %}{% block width %}full{% endblock %}
{% block content %}<h1>Orders</h1>{% include "territories/_map.html" %}
{% for line in "123456789012345678901234567890" %}<p>The page goes on.</p>{% endfor %}{% endblock %}"""


@member_view
def orders(viewer):
    board = load_board(viewer.campaign)
    reach = {
        key: {int(to): way for to, way in destinations(board, key, viewer.ruleset).items()}
        for key, force in board.forces.items()
        if force.player == viewer.player.key
    }
    arrows = [arrow.split("-") for arrow in viewer.request.GET.getlist("arrow")]
    context = map_context(viewer, reach=reach, arrows=[(int(a), int(b), kind) for a, b, kind in arrows])
    context |= {"viewer": viewer, "campaign": viewer.campaign}
    return HttpResponse(engines["django"].from_string(PAGE).render(context, viewer.request))


urlpatterns = [path("c/<slug:slug>/test-orders/", orders, name="test-orders"), *site]
