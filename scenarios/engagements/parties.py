"""The sides of a battle."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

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
    sheet: DataSheet | None
    _musters: tuple[dict[str, Any], ...] = field(compare=False)
    _set_up: SetUp = field(compare=False)

    @cached_property
    def drawn_up(self) -> Lineup:
        """Before the set-up changed it."""
        forces = tuple(map(Force.from_json, self._musters))
        return Lineup(self.player.seat, forces, self.side.defends, self.player.name)

    @cached_property
    def lineup(self) -> Lineup:
        return self._set_up.laid_on(self.drawn_up)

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
    musters = tuple(participant.muster for participant in side.participants.all())
    return Party(side, getattr(side, "sheet", None), musters, set_up)
