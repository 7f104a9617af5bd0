"""A campaign, the people in it, and its turns."""

import json
import secrets
from collections.abc import Iterable
from functools import cached_property, lru_cache

from django.conf import settings as site
from django.db import models
from django.utils import timezone

from campaign.models.base import Journaled, Row
from campaign.prepared import first, prepared
from rulebook.house_rules import ruleset_for
from rulebook.refusal import Refusal
from rulebook.ruleset import Ruleset
from rulebook.settings import Settings

# How the kinds of operation start that an archived campaign still takes: they settle who may read it, not the game.
_KEEPING: tuple[str, ...] = ("keeping.", "campaign.export", "campaign.import", "discord.disconnect", "invitation.")
_KEEPING += ("organiser.", "sharing.", "seat.act-for", "seat.offer", "seat.release")


def new_token() -> str:
    return secrets.token_urlsafe(12)


def new_secret() -> str:
    return secrets.token_hex(32)


class Status(models.TextChoices):
    MUSTERING = "mustering"
    DRAFTING = "drafting", "Choosing homes"
    RUNNING = "running"
    FINISHED = "finished"


class Phase(models.TextChoices):
    MOVEMENT = "movement"
    COMBAT = "combat"
    DIPLOMACY = "diplomacy"


class Computer(models.TextChoices):
    """How the computer plays a seat."""

    SENSIBLE = "sensible"
    RANDOM = "random", "Moves at random"


class Campaign(Journaled):
    slug = models.SlugField(max_length=60, unique=True)
    name = models.CharField(max_length=80)
    revision = models.PositiveIntegerField(default=0)  # counts operations, and is never reversed
    status = models.CharField(max_length=12, choices=Status, default=Status.MUSTERING)
    settings = models.JSONField(default=dict)
    house_rules = models.JSONField(default=dict)  # what the organiser has written, in the shape of the packs
    seats = models.PositiveSmallIntegerField(default=4)  # how many players the map is drawn for
    invite_token = models.CharField(max_length=32, unique=True, default=new_token)
    hidden_secret = models.CharField(max_length=64, default=new_secret)
    seed = models.CharField(max_length=40, blank=True)  # of a simulated campaign, whose secrets all derive from it
    overdue = models.CharField(max_length=20, blank=True)  # the stage whose time is up, until the steward closes it
    verdict = models.TextField(blank=True)
    archived = models.BooleanField(default=False)  # put away: it can be read, and nothing happens in it
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return f"/c/{self.slug}/"

    def __setattr__(self, name: str, value: object) -> None:
        """The rest of an operation that changes the rules plays by the new ones."""
        if name in ("settings", "house_rules"):
            vars(self).pop("ruleset", None)
        super().__setattr__(name, value)

    @cached_property
    def ruleset(self) -> Ruleset:
        return _ruleset(json.dumps([self.settings, self.house_rules]))

    def current_turn(self) -> "Turn | None":
        return first(_latest_turn(self))

    def admit(self, kind: str) -> None:
        """Asked under the lock by every operation."""
        if self.archived and not kind.startswith(_KEEPING):
            raise Refusal("This campaign is archived, so nothing in it can change. An organiser can bring it back.")

    def has_a_steward(self, seats: "Iterable[Player] | None" = None) -> bool:
        """Whether any change may leave the app something to do by itself. Giving its `seats` saves a query."""
        if self.status == Status.FINISHED or self.archived:
            return False
        if self.overdue or self.settings.get("timetable", {}).get("close_early"):
            return True
        if seats is None:
            return bool(_computer_seats(self))
        return any(seat.computer and not seat.withdrawn for seat in seats)

    def stage(self, turn: "Turn | None") -> str:
        """Names the point that the campaign has reached, so that a form from an earlier one can be told apart."""
        return f"{turn.number}-{turn.phase}" if turn and self.status == Status.RUNNING else self.status


class Organiser(Row):
    user = models.ForeignKey(site.AUTH_USER_MODEL, models.PROTECT, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "user"], name="one_organiser_row_per_user")]


class Player(Row):
    """A seat. With no user, the organisers or the computer run it until somebody claims it."""

    seat = models.PositiveSmallIntegerField()
    name = models.CharField(max_length=150)
    user = models.ForeignKey(site.AUTH_USER_MODEL, models.PROTECT, null=True, blank=True, related_name="+")
    colour = models.CharField(max_length=20)
    emblem = models.CharField(max_length=40)
    list_key = models.CharField(max_length=60, blank=True)
    claim_token = models.CharField(max_length=32, unique=True, default=new_token)
    offered = models.BooleanField(default=False)  # its holder is handing it over, so the claim token works
    won = models.BooleanField(default=False)
    computer = models.CharField(max_length=8, choices=Computer, blank=True)  # with a user, it stands in for them
    withdrawn = models.BooleanField(default=False)  # removed mid-campaign: only its history is left

    class Meta:
        ordering = ["seat"]
        constraints = [
            models.UniqueConstraint(fields=["campaign", "seat"], name="one_player_per_seat"),
            models.UniqueConstraint(fields=["campaign", "user"], name="one_seat_per_user"),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def key(self) -> str:
        """The seat's stable name, for the rulebook and the dice."""
        return f"seat-{self.seat:02}"


class Turn(Row):
    number = models.PositiveSmallIntegerField()
    phase = models.CharField(max_length=12, choices=Phase, default=Phase.MOVEMENT)
    closing = models.BooleanField(default=False)  # the organiser has closed the phase, and a task is resolving it
    initiative = models.JSONField(default=list)  # seat numbers, first to last

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "number"], name="one_turn_per_number")]

    def __str__(self) -> str:
        return f"turn {self.number}, {self.get_phase_display()}"


@lru_cache(maxsize=32)
def _ruleset(stored: str) -> Ruleset:
    settings, house_rules = json.loads(stored)
    return ruleset_for(Settings.model_validate(settings), house_rules)


@prepared
def _latest_turn(campaign: Campaign) -> models.QuerySet[Turn]:
    return Turn.objects.filter(campaign=campaign).order_by("-number")[:1]


@prepared
def _computer_seats(campaign: Campaign) -> "models.QuerySet[Player, int]":
    return Player.objects.filter(campaign=campaign, withdrawn=False).exclude(computer="").values_list("seat", flat=True)
