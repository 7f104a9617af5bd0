"""Whoever holds the read-only link, and the door by which they come in."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any, Concatenate, ParamSpec

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from accounts.models import User
from campaign.models import LogEntry, SharedLink
from campaign.navigation import Section
from campaign.pages import View, finished
from campaign.visibility import Viewer

P = ParamSpec("P")
FRONT = "turns:watching:front"
_ARRANGEMENTS = "calendar"  # the icon of the lines that say when and where people meet
_SECTIONS = [
    ("Standings", "podium", "standings/"),
    ("Warbands", "warband", "warbands/"),
    ("Battles", "battle", "battles/"),
    ("Chronicle", "scroll", "chronicle/"),
]


@dataclass
class Onlooker(Viewer):
    """Nobody in particular, even when signed in, so that an organiser sees just what the link gives away."""

    token: str
    frame = "watching/_base.html"

    def __post_init__(self) -> None:
        self.seat = self.acting_for = None
        self.is_organiser = False

    def _readable_lines(self) -> QuerySet[LogEntry]:
        return super()._readable_lines().exclude(icon=_ARRANGEMENTS)

    def url(self, name: str, *args: object) -> str:
        """Each shared page has the same address under the link as the members' one has under the campaign."""
        within = super().url(name, *args).removeprefix(self.campaign.get_absolute_url())
        return reverse(FRONT, args=[self.token]) + within

    def sections(self) -> list[Section]:
        home = self.url("turns:home")
        here = self.request.path.removeprefix(home)
        others = [
            Section(label, icon, home + address, here.startswith(address.removesuffix("s/")))
            for label, icon, address in _SECTIONS
        ]
        label, icon = ("Map", "map") if self.ruleset.settings.has_map else ("Turn", "hourglass")
        return [Section(label, icon, home, not any(each.current for each in others)), *others]


def onlooker_view(view: Callable[Concatenate[Onlooker, P], HttpResponse]) -> View:
    """For a URL with a `token`."""

    @require_safe
    @wraps(view)
    def admit(request: HttpRequest, token: str, *args: Any, **kwargs: Any) -> HttpResponse:
        if link := SharedLink.objects.select_related("campaign").filter(token=token).first():
            onlooker = Onlooker(request, User(), link.campaign, token)
            response = finished(view(onlooker, *args, **kwargs), onlooker)
        else:
            cause = "This link is mistyped, or the campaign is no longer shared by it."
            # An open page reloads when its poll answers 403, and so stops showing the campaign.
            status = 403 if "seen" in request.GET else 404
            response = render(request, "campaign/dead_link.html", {"cause": cause}, status=status)
        response["X-Robots-Tag"] = "noindex, nofollow, noarchive"
        return response

    return admit
