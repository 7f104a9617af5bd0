"""The dead of a whole campaign, and how each died."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from django.db.models import Q
from django.urls import reverse

from campaign.models import Campaign
from warbands import rosters
from warbands.cards import Card
from warbands.lives.fights import Fight, Record, fights_of, record_of
from warbands.lives.history import fight_behind
from warbands.lives.keepsakes import keepsakes_of
from warbands.lives.recording import has_lives
from warbands.models import Keepsake, LifeEvent, Roster, Warrior

GRAVES_A_PAGE = 30


@dataclass(frozen=True)
class Death:
    """Of one warrior, or of some of a group."""

    models: int
    how: str
    turn: int | None = None
    revision: int = 0


@dataclass(frozen=True)
class Grave:
    roster: Roster
    card: Card
    death: Death
    record: Record
    keepsake: Keepsake | None

    @property
    def has_page(self) -> bool:
        return has_lives(self.roster)

    @property
    def url(self) -> str:
        roster = self.roster
        where = [roster.campaign.slug, roster.player.seat, roster.number, self.card.warrior.number]
        return reverse("warbands:warrior", args=where) if self.has_page else roster.get_absolute_url()

    @property
    def who(self) -> str:
        return f"{self.death.models} {self.card.unit.called(self.death.models)}"


def graves(campaign: Campaign) -> list[Grave]:
    """The latest first."""
    losses = defaultdict(list)
    events = LifeEvent.objects.filter(campaign=campaign, lost__gt=0)
    for event in events.select_related("warrior"):
        losses[event.warrior.roster_id, event.warrior.number].append(event)
    mourned = Warrior.objects.filter(Q(status="dead") | Q(pk__in=events.values("warrior")), campaign=campaign)
    bereaved = Roster.objects.filter(pk__in=mourned.values("roster"), founded=True)
    rows = list(bereaved.select_related("player", "campaign"))
    read, fights, keepsakes = rosters.read_many(rows), fights_of(rows), keepsakes_of(rows)
    found = []
    for row in rows:
        for warrior in read[row.pk].warriors:
            key, card = (row.pk, warrior.number), Card(warrior, row.list_key, campaign.ruleset)
            for death in deaths(card, losses[key], fights[key]):
                found.append(Grave(row, card, death, record_of(fights[key]), keepsakes.get(key)))
    return sorted(found, key=lambda grave: -grave.death.revision)


def deaths(card: Card, events: Sequence[LifeEvent], fights: Sequence[Fight]) -> Iterator[Death]:
    """His own comes last. One that an organiser has reversed does not count, nor do models who were dismissed."""
    for event in events:
        if event.kind == "thinned" and (fight := fight_behind(event, fights)):
            yield Death(event.lost, _in_battle(fight), fight.turn, event.revision)
    if card.warrior.status != "dead":
        return
    if last := next((event for event in reversed(events) if event.kind == "died"), None):
        fight = fight_behind(last, fights)
        died = "Died" if last.lost > 1 else last.text.removesuffix(".")
        how = _in_battle(fight) if fight else f"{died} {last.occasion}".strip() + "."
        yield Death(last.lost, how, fight.turn if fight else last.turn, last.revision)
    elif fights:  # a garrison has no history, and dies only in battle
        yield Death(card.warrior.models, _in_battle(fights[-1]), fights[-1].turn, fights[-1].revision)
    else:
        yield Death(card.warrior.models, "Nobody recorded how.")


def _in_battle(fight: Fight) -> str:
    if not (fight.showing and fight.showing.out_of_action):
        return f"Died after {fight.name}, by no enemy’s hand."
    if fight.feller:
        return f"Struck down by {fight.feller} in {fight.name}."
    return f"Fell in {fight.name}{fight.against}."
