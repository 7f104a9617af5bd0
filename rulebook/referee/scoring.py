"""The questions about who won a scenario."""

from typing import Annotated

from pydantic import Field

from rulebook.referee.question import Answer, Count, Part, Question, check_among, check_distinct, check_each_among
from rulebook.ruleset import Ruleset
from rulebook.scenarios import ambuscade, gauntlet
from rulebook.scenarios.margin import core_margins

_WARBAND = "one of the warbands"


class GivenStay(Part):
    warband: str
    warrior: str
    turns: Count


class Gauntlet(Question):
    warbands: Annotated[list[str], Field(min_length=2, max_length=3)]
    exits: list[str] = []
    duels_won: list[str] = []
    routed_by_choice: list[str] = []
    platform: list[GivenStay] = []

    def answer(self, rules: Ruleset) -> Answer:
        check_distinct("warbands", self.warbands)
        check_each_among("exits", self.exits, self.warbands, _WARBAND)
        check_each_among("duels_won", self.duels_won, self.warbands, _WARBAND)
        check_each_among("routed_by_choice", self.routed_by_choice, self.warbands, _WARBAND)
        for index, stay in enumerate(self.platform):
            check_among(f"platform[{index}].warband", stay.warband, self.warbands, _WARBAND)

        stays = [gauntlet.Stay(**dict(stay)) for stay in self.platform]
        game = gauntlet.Gauntlet(self.warbands, self.exits, self.duels_won, self.routed_by_choice, stays)
        harlequin = game.harlequin
        return {"points": game.points, "winner": game.winner, "harlequin": harlequin.warrior if harlequin else None}


class GivenHaul(Part):
    gold: Count = 0
    shards: Count = 0
    symbols: Count = 0
    artefacts: Count = 0


class Ambuscade(Question):
    attacker: GivenHaul
    defender: GivenHaul

    def answer(self, rules: Ruleset) -> Answer:
        attacker, defender = ambuscade.Haul(**dict(self.attacker)), ambuscade.Haul(**dict(self.defender))
        return {
            "value": {"attacker": attacker.value, "defender": defender.value},
            "winner": ambuscade.ambuscade_winner(attacker, defender),
        }


class Margin(Question):
    size: Count
    difference: Count

    def answer(self, rules: Ruleset) -> Answer:
        margin = core_margins().margin(self.size, self.difference)
        return {"result": margin.result} | ({"note": margin.note} if margin.note else {})
