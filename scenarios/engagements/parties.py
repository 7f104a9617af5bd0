"""The sides of a battle."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.urls import reverse

from campaign.models import Player
from rulebook.scenarios.forces import Force, Lineup
from rulebook.scenarios.report import Report
from rulebook.scenarios.set_up import SetUp
from rulebook.wording import listed
from scenarios.models import DataSheet, Side


@dataclass(frozen=True)
class Party:
    """One side, with its player, its warriors and its sheet. A side's number is its player's seat."""

    side: Side
    lineup: Lineup
    sheet: DataSheet | None
    drawn_up: Lineup  # before the set-up changed it

    @property
    def player(self) -> Player:
        return self.side.player

    @property
    def report(self) -> Report | None:
        """What its sheet says, if it has one that counts."""
        return Report.from_json(self.sheet.report) if self.sheet and not self.sheet.outdated else None

    @property
    def sheet_url(self) -> str:
        battle = self.side.battle
        return reverse("scenarios:sheet", args=[battle.campaign.slug, battle.number, self.player.seat])


def names_of(parties: Iterable[Party]) -> str:
    return listed(party.player.name for party in parties)


def party_of(side: Side, set_up: SetUp) -> Party:
    forces = tuple(Force.from_json(participant.muster) for participant in side.participants.all())
    drawn_up = Lineup(side.player.seat, forces, side.defends, side.player.name)
    return Party(side, set_up.laid_on(drawn_up), getattr(side, "sheet", None), drawn_up)
