"""The roll of honour as one reader sees it: each holder named, and linked to a page that they may open."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from campaign.models import Player
from campaign.visibility import Viewer
from turns.annals import honours
from turns.annals.careers import Career, bands_of, careers_of
from turns.annals.clashes import clashes_of
from turns.annals.honours import Claim, Honour
from turns.story.snapshots import Reckoning

_NAMED = 3  # of those who share an honour; the rest are folded away


class Holder(NamedTuple):
    player: Player | None
    name: str
    url: str
    notes: list[str]
    fate: str


class Award(NamedTuple):
    honour: Honour
    named: list[Holder]
    folded: list[str]


def seats_of(viewer: Viewer) -> dict[int, Player]:
    """With those who have left, since they had their part in the story."""
    return {player.seat: player for player in Player.objects.filter(campaign=viewer.campaign)}


@dataclass
class Roll:
    viewer: Viewer
    moments: Sequence[Reckoning]

    def __post_init__(self) -> None:
        campaign = self.viewer.campaign
        self.seats, self.bands = seats_of(self.viewer), bands_of(campaign)
        self.careers, self.clashes = careers_of(campaign, self.bands), clashes_of(campaign)

    @cached_property
    def _honours(self) -> list[Honour]:
        names = {seat: player.name for seat, player in self.seats.items()}
        kills, survivor, *lesser = honours.of_warriors(self.careers)
        upset, *others = honours.of_battles(self.clashes, names)
        realm = [honours.widest_realm(self.moments)] if self.viewer.ruleset.settings.has_map else []
        return [kills, survivor, upset, *realm, *others, *lesser]

    @cached_property
    def awards(self) -> list[Award]:
        return [
            Award(
                honour,
                [self._holder(claim) for claim in honour.holders[:_NAMED]],
                [self._in_brief(claim) for claim in honour.holders[_NAMED:]],
            )
            for honour in self._honours
            if honour.holders
        ]

    @property
    def unclaimed(self) -> list[Honour]:
        return [honour for honour in self._honours if not honour.holders]

    def _holder(self, claim: Claim) -> Holder:
        player, clash = self.seats[claim.seat] if claim.seat else None, claim.battle
        if warrior := claim.warrior:
            return Holder(player, warrior.name, self._page_of(warrior), [f"{warrior.band.name}, {player}"], claim.fate)
        url = self.viewer.url("scenarios:battle", clash.number) if clash else ""
        where = [f"The {clash.name}, turn {clash.turn}"] if clash else []
        name, *notes = filter(None, [player.name if player else "", *where, claim.note])
        return Holder(player, name, url, notes, "Left" if player and player.withdrawn else "")

    def _in_brief(self, claim: Claim) -> str:
        if warrior := claim.warrior:
            return f"{warrior.name} ({warrior.band.name})"
        who = self.seats[claim.seat].name if claim.seat else claim.note
        return f"{who} (the {claim.battle.name}, turn {claim.battle.turn})" if claim.battle else who

    def _page_of(self, warrior: Career) -> str:
        """The shared link has no pages for warriors."""
        band = warrior.band
        if self.viewer.is_member:
            return self.viewer.url("warbands:warrior", band.seat, band.number, warrior.number)
        return self.viewer.url("warbands:roster", band.seat, band.number)
