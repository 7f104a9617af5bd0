"""What a battle's page offers in place of playing it."""

from dataclasses import dataclass
from functools import cached_property

from campaign.models import Player
from campaign.visibility import Viewer
from rulebook.timetable import Absence
from scenarios.engagements import Engagement, Party
from scenarios.unplayed import stand_ins
from scenarios.unplayed.awaiting import is_open_to_forfeit
from scenarios.unplayed.forfeits import why_no_forfeit
from scenarios.unplayed.stances import Stances, stances_of, yet_to_agree

_AT_THE_DEADLINE = {
    "simulate": "it is simulated",
    "forfeit": "whoever has not offered to play forfeits it",
    "draw": "it is drawn",
    "defender": "it goes to the defender, or is drawn if there is none",
    "more-time": "it gets more time once, and is then simulated",
    "organiser": "it waits for the organiser",
}


@dataclass(frozen=True)
class Deputy:
    """One side's choice of a stand-in."""

    player: Player
    stand_in: Player | None
    candidates: list[Player]


@dataclass
class Choices:
    viewer: Viewer
    engagement: Engagement

    @cached_property
    def stances(self) -> Stances:
        return stances_of(self.engagement.battle)

    @cached_property
    def own(self) -> Party | None:
        party = self.engagement.party(self.viewer.player)
        return party if party and not party.side.conceded else None

    @cached_property
    def undecided(self) -> list[Player]:
        return [party.player for party in yet_to_agree(self.engagement, self.stances)]

    @property
    def agreed(self) -> list[Player]:
        return [party.player for party in self.engagement.playing if party.player not in self.undecided]

    @property
    def is_decided(self) -> bool:
        return self.engagement.battle.to_simulate or not self.undecided

    @property
    def has_last_word(self) -> bool:
        return self.own is not None and self.undecided == [self.own.player]

    @property
    def is_prominent(self) -> bool:
        """Few would set a table up for a lone garrison or a computer, and a rival's offer wants an answer."""
        if not self.engagement.unplayed or self.own is None or self.own.player not in self.undecided:
            return False
        return bool(self.agreed) or any(not party.lineup.warbands for party in self.engagement.playing)

    @property
    def risks_forfeit(self) -> bool:
        return is_open_to_forfeit(self.engagement)

    @property
    def said_ready(self) -> bool:
        stance = self.stances.get(self.own.player.pk) if self.own else None
        return stance is not None and stance.would_play

    @property
    def no_forfeit(self) -> str:
        return why_no_forfeit(self.engagement)

    @property
    def at_the_deadline(self) -> str:
        settings = self.viewer.ruleset.settings
        if settings.timetable.combat is None or (self.engagement.battle.is_friendly and settings.has_map):
            return ""
        if self.engagement.battle.is_friendly and settings.unplayed not in ("simulate", "more-time"):
            return ""
        by_dice = settings.unplayed == "forfeit" and not self.risks_forfeit
        return f"With no data sheet by the deadline, {_AT_THE_DEADLINE['simulate' if by_dice else settings.unplayed]}."

    @property
    def terms(self) -> str:
        return terms_of(self.viewer.ruleset.settings.absence)

    @cached_property
    def deputies(self) -> list[Deputy]:
        found = []
        for player in (party.player for party in self.engagement.playing):
            stance = self.stances.get(player.pk)
            able = stand_ins.candidates(self.engagement, self.stances, player, self.viewer.players)
            found.append(Deputy(player, stance.stand_in if stance else None, able))
        return found

    @property
    def own_deputy(self) -> Deputy | None:
        return next((each for each in self.deputies if self.own and each.player == self.own.player), None)

    @property
    def stands_for(self) -> Party | None:
        named = (each.player for each in self.deputies if each.stand_in and each.stand_in == self.viewer.seat)
        return self.engagement.party(next(named, None))


def terms_of(absence: Absence) -> str:
    risk = "No hero can be killed or maimed, but henchmen can die" if absence.spare_heroes else "Heroes can die"
    pay = "less experience and half the finds" if absence.pays_less else "the usual experience and finds"
    return f"{risk}. It pays {pay}."
