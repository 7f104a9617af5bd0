"""The one place that decides who sees what, and who may act for whom."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import ClassVar

from django.db.models import Q, QuerySet
from django.http import HttpRequest, QueryDict

from accounts.models import Token, User
from campaign.addresses import address_of
from campaign.models import Campaign, LogEntry, OperationRecord, Organiser, Player, Prompt, Status, Turn
from campaign.news import inbox
from campaign.prepared import prepared
from rulebook.ruleset import Ruleset

ASKED = "seat.ask"  # the one operation that somebody can make and still be an outsider


def campaigns_of(user: User) -> QuerySet[Campaign]:
    seats = Player.objects.filter(user=user).values("campaign")
    organised = Organiser.objects.filter(user=user).values("campaign")
    simulated = ~Q(seed="") if user.owns_site else Q()
    return Campaign.objects.filter(Q(pk__in=seats) | Q(pk__in=organised) | simulated)


@prepared
def _players(campaign: Campaign) -> QuerySet[Player]:
    return Player.objects.filter(campaign=campaign, withdrawn=False).select_related("user")


@dataclass
class Viewer:
    """A signed-in person looking at one campaign.

    Members see the map, rosters, battles and public log. A seat's secrets are its orders, its purses and a roster
    that is not yet founded.
    """

    request: HttpRequest
    user: User
    campaign: Campaign
    frame: ClassVar[str] = "base.html"  # extended by a page that the read-only link shows too
    is_repeating: bool = field(default=False, init=False)  # the request's one-time key has acted already
    just_logged: OperationRecord | None = field(default=None, init=False)  # earlier in this same request

    @cached_property
    def players(self) -> list[Player]:
        """Less any that have been removed."""
        return _players(self.campaign)

    @cached_property
    def seat(self) -> Player | None:
        """The seat that is their own."""
        return next((player for player in self.players if player.user_id == self.user.pk), None)

    @cached_property
    def is_organiser(self) -> bool:
        """A simulated campaign has no organiser of its own, so it is the site's owner's."""
        return bool(self.campaign.seed and self.user.owns_site) or self.is_appointed

    @cached_property
    def is_appointed(self) -> bool:
        return Organiser.objects.filter(campaign=self.campaign, user=self.user).exists()

    @property
    def is_member(self) -> bool:
        return self.is_organiser or self.seat is not None

    @property
    def was_member(self) -> bool:
        return OperationRecord.objects.filter(campaign=self.campaign, actor=self.user).exclude(kind=ASKED).exists()

    @cached_property
    def turn(self) -> Turn | None:
        return self.campaign.current_turn()

    @cached_property
    def unread(self) -> int:
        return inbox.unread(self.campaign, self.user).count()

    @property
    def stage(self) -> str:
        return self.campaign.stage(self.turn)

    @property
    def ruleset(self) -> Ruleset:
        return self.campaign.ruleset

    @cached_property
    def acting_for(self) -> Player | None:
        """The seat that an organiser has openly taken up.

        It lapses with the phase, so that each look at a rival's secrets is a line in the log.
        """
        kept = self._token.acting if self._token else self.request.session
        player_id, stage = kept.get(self._acting_key, ("", ""))
        if not player_id or not self.is_organiser or stage != self.stage:
            return None
        return next((player for player in self.players if str(player.pk) == player_id), None)

    def take_up(self, player: Player | None) -> None:
        taken = (str(player.pk) if player else "", self.stage)
        if token := self._token:
            token.acting[self._acting_key] = taken
            Token.objects.filter(pk=token.pk).update(acting=token.acting)
        else:
            self.request.session[self._acting_key] = taken

    @property
    def player(self) -> Player | None:
        """The seat that "my warband" and "your move" mean just now."""
        return self.acting_for or self.seat

    def may_act_for(self, player: Player) -> bool:
        return player == self.seat or (self.is_organiser and not player.withdrawn)

    @property
    def sees_all_secrets(self) -> bool:
        """An organiser who also plays is a rival like any other, until the campaign is over."""
        return self.is_organiser and (self.seat is None or self.campaign.status == Status.FINISHED)

    def sees_secrets_of(self, player: Player) -> bool:
        return self.sees_all_secrets or player in (self.seat, self.acting_for)

    def may_answer(self, prompt: Prompt) -> bool:
        return self.is_organiser if prompt.kind == Prompt.Kind.RULING else self.may_act_for(prompt.player)

    def log(self) -> QuerySet[LogEntry]:
        """The lines that still hold."""
        return self._readable_lines().filter(operation__undone_by=None)

    def whole_log(self) -> QuerySet[LogEntry]:
        """For the chronicle, which keeps the lines that were `undone`."""
        return self._readable_lines().annotate(undone=Q(operation__undone_by__isnull=False))

    def _readable_lines(self) -> QuerySet[LogEntry]:
        entries = LogEntry.objects.filter(campaign=self.campaign)
        if self.sees_all_secrets:
            return entries
        seen = Q(witnesses="")
        for player in filter(None, (self.seat, self.acting_for)):
            seen |= Q(witnesses__contains=f",{player.seat},")
        return entries.filter(seen)

    @property
    def posted(self) -> QueryDict | None:
        """What to bind a form to."""
        return self.request.POST if self.request.method == "POST" else None

    def url(self, name: str, *args: object) -> str:
        return address_of(name, self.campaign.slug, *args)

    @property
    def _token(self) -> Token | None:
        """A request to the API has one in place of a session."""
        return getattr(self.request, "auth", None)

    @property
    def _acting_key(self) -> str:
        return f"acting-for/{self.campaign.pk}"
