"""The dead of a whole campaign, and how each died."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple
from uuid import UUID

from campaign.addresses import address_of
from campaign.models import Campaign
from rulebook import roster as values
from warbands.cards import Card
from warbands.lives.fights import Fight, Record, fights_of, record_of
from warbands.lives.history import fight_behind
from warbands.lives.keepsakes import keepsakes_of
from warbands.lives.recording import has_lives
from warbands.models import Keepsake, LifeEvent, Roster, Warrior

GRAVES_A_PAGE = 30
_SHOWN = ("number", "name", "unit", "kind", "experience", "status")  # of a warrior, on his grave


@dataclass(frozen=True)
class Death:
    """Of one warrior, or of some of a group."""

    models: int
    how: str
    turn: int | None = None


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
        return address_of("warbands:warrior", *where) if self.has_page else roster.get_absolute_url()

    @property
    def who(self) -> str:
        return f"{self.death.models} {self.card.unit.called(self.death.models)}"


class Loss(NamedTuple):
    """A death, with only enough to count it and put it in its place."""

    revision: int
    models: int
    warrior: UUID
    event: UUID | None  # None in a garrison, which has no history


def losses(campaign: Campaign) -> list[Loss]:
    """The latest first. One that an organiser has reversed does not count, nor do models who were dismissed."""
    events = LifeEvent.objects.filter(campaign=campaign, kind__in=("died", "thinned"), warrior__roster__founded=True)
    found, last = [], {}
    for kind, occasion, *columns in events.values_list("kind", "occasion", "revision", "lost", "warrior", "pk"):
        loss = Loss._make(columns)
        if kind == "died":
            last[loss.warrior] = loss
        elif occasion.startswith("after "):  # a battle
            found.append(loss)
    dead = Warrior.objects.filter(campaign=campaign, status="dead", roster__founded=True)
    unrecorded = {}
    for pk, roster, number, size in dead.values_list("pk", "roster", "number", "size"):
        if pk in last:
            found.append(last[pk])
        else:
            unrecorded[roster, number] = Loss(0, size, pk, None)
    fights = fights_of(unrecorded)
    found += [
        loss._replace(revision=fights[key][-1].revision) if fights[key] else loss for key, loss in unrecorded.items()
    ]
    return sorted(found, key=lambda loss: -loss.revision)


def graves(campaign: Campaign, shown: Sequence[Loss]) -> list[Grave]:
    warriors = Warrior.objects.only(*_SHOWN, "size", "roster").in_bulk({loss.warrior for loss in shown})
    events = LifeEvent.objects.in_bulk({loss.event for loss in shown if loss.event})
    rosters = Roster.objects.select_related("player").in_bulk({row.roster_id for row in warriors.values()})
    fights = fights_of((row.roster_id, row.number) for row in warriors.values())
    keepsakes, found = keepsakes_of(rosters.values()), []
    for loss in shown:
        row = warriors[loss.warrior]
        roster, key = rosters[row.roster_id], (row.roster_id, row.number)
        roster.campaign = campaign
        likeness = values.Warrior(base={}, models=row.size, **{name: getattr(row, name) for name in _SHOWN})
        death = _death(events[loss.event] if loss.event else None, fights[key], loss.models)
        card = Card(likeness, roster.list_key, campaign.ruleset)
        found.append(Grave(roster, card, death, record_of(fights[key]), keepsakes.get(key)))
    return found


def death_of(card: Card, events: Sequence[LifeEvent], fights: Sequence[Fight]) -> Death:
    """Of a warrior who is dead."""
    return _death(next((each for each in reversed(events) if each.kind == "died"), None), fights, card.warrior.models)


def _death(event: LifeEvent | None, fights: Sequence[Fight], models: int) -> Death:
    if event is None:  # a garrison dies only in battle
        return (
            Death(models, _in_battle(fights[-1]), fights[-1].turn) if fights else Death(models, "Nobody recorded how.")
        )
    if fight := fight_behind(event, fights):
        return Death(event.lost, _in_battle(fight), fight.turn)
    died = event.text.removesuffix(".") if (event.kind, event.lost) == ("died", 1) else "Died"
    return Death(event.lost, f"{died} {event.occasion}".strip() + ".", event.turn)


def _in_battle(fight: Fight) -> str:
    if not (fight.showing and fight.showing.out_of_action):
        return f"Died after {fight.name}, by no enemy’s hand."
    if fight.feller:
        return f"Struck down by {fight.feller} in {fight.name}."
    return f"Fell in {fight.name}{fight.against}."
