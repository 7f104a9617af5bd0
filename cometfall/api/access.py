"""Who is asking. What they may see and do is then up to `Viewer`."""

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest
from ninja.security import HttpBearer

from accounts import tokens
from accounts.models import Token
from campaign.arriving import viewer_at
from campaign.models import Player
from campaign.visibility import Viewer
from cometfall.api.errors import Failure


class PersonalToken(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> Token:
        if (found := tokens.use(token.strip())) is None:
            raise Failure(401, "That token is unknown, or has been revoked. Make another on your account page.")
        if request.content_type == "multipart/form-data":  # Django has read such a body away by now
            raise Failure(415, "Send JSON, not a form.")
        return found


def token_of(request: HttpRequest) -> Token:
    token: Token = request.auth  # type: ignore[attr-defined]
    return token


def reader(request: HttpRequest, slug: str) -> Viewer:
    if viewer := viewer_at(request, token_of(request).user, slug):
        if viewer.is_member:
            return viewer
        if viewer.was_member:
            raise PermissionDenied("You no longer have a place in this campaign. Ask its organiser for a seat.")
    raise Failure(404, "You are in no campaign at that address.")


def require_organiser(viewer: Viewer) -> None:
    if not viewer.is_organiser:
        raise PermissionDenied("Only an organiser of this campaign can do that.")


def player_at(viewer: Viewer, seat: int) -> Player:
    if player := next((each for each in viewer.players if each.seat == seat), None):
        return player
    raise Failure(404, "This campaign has no such seat.")


def confiding(viewer: Viewer, seat: int, secrets: str) -> Player:
    """The player, provided that the viewer may see their secrets."""
    player = player_at(viewer, seat)
    if not viewer.sees_secrets_of(player):
        way_in = " Take up the seat with act-for first, which the log will show." if viewer.is_organiser else ""
        raise PermissionDenied(f"The {secrets} of {player} are private.{way_in}")
    return player
