"""One battle, and how far it has got."""

import hashlib
import json
from dataclasses import dataclass
from functools import cached_property
from uuid import UUID

from django.db.models import QuerySet

from campaign.models import Player, Prompt, Status
from campaign.prompts import unanswered
from rulebook.refusal import Refusal
from rulebook.scenarios import review
from rulebook.scenarios.entries import Scenario
from rulebook.scenarios.logics import tailored
from rulebook.scenarios.muster import Muster
from rulebook.scenarios.report import Report
from rulebook.scenarios.set_up import SetUp
from scenarios.engagements.order import ahead_of
from scenarios.engagements.parties import Party, names_of, party_of
from scenarios.engagements.standing import in_words
from scenarios.models import Battle, PostBattle


@dataclass
class Engagement:
    battle: Battle

    @cached_property
    def set_up(self) -> SetUp:
        return SetUp.from_json(self.battle.set_up)

    @cached_property
    def parties(self) -> list[Party]:
        return [party_of(side, self.set_up) for side in self.battle.sides.all()]

    @cached_property
    def playing(self) -> list[Party]:
        return [party for party in self.parties if not party.side.conceded]

    @cached_property
    def muster(self) -> Muster:
        return Muster(tuple(party.lineup for party in self.playing), self.set_up)

    @cached_property
    def scenario(self) -> Scenario | None:
        """As this battle plays it."""
        if self.battle.played:
            return Scenario.model_validate(self.battle.played)
        rules = self.battle.campaign.ruleset
        printed = rules.library.scenarios.get(self.battle.scenario)
        return tailored(printed, self.muster, rules) if printed else None

    @property
    def playable(self) -> bool:
        """Whether a sheet can be filled in."""
        return self.scenario is not None and (self.set_up.done or not self.scenario.needs_set_up)

    @cached_property
    def filed(self) -> list[tuple[Party, Report]]:
        return [(party, report) for party in self.playing if (report := party.report)]

    @property
    def unfiled(self) -> list[Party]:
        return [party for party in self.playing if party.report is None]

    @property
    def settled(self) -> bool:
        return self.battle.state == Battle.State.SETTLED

    @property
    def lapsed(self) -> bool:
        return self.battle.ending == Battle.Ending.LAPSED

    @property
    def may_lapse(self) -> bool:
        """SCN-4: nothing waits for a friendly until a sheet shows that it was played."""
        return self.battle.is_friendly and self.unplayed

    @property
    def in_play(self) -> bool:
        return not self.settled and self.battle.campaign.status == Status.RUNNING

    @property
    def disputed(self) -> bool:
        return self.battle.state == Battle.State.DISPUTED

    @property
    def unplayed(self) -> bool:
        """COM-6. Any sheet at all shows that the game took place."""
        return not self.settled and not any(party.sheet for party in self.parties)

    @property
    def winner(self) -> Party | None:
        return next((party for party in self.parties if party.side.won), None)

    @property
    def report(self) -> Report | None:
        return Report.from_json(self.battle.report) if self.battle.report else None

    @property
    def post_battles(self) -> list[PostBattle]:
        return [post_battle for party in self.parties for post_battle in party.side.post_battles.all()]

    @property
    def chooser(self) -> Party:
        """SCN-1: who rolls for the scenario, and chooses it on a free choice."""
        chooser = self.muster.guided or self.muster.lowest_rated
        return next(party for party in self.playing if party.lineup is chooser)

    @cached_property
    def setting_up(self) -> list[Party]:
        """Those whom an unfinished set-up is asking something."""
        if self.set_up.done or not self.unplayed:
            return []
        return [party for party in self.playing if party.player.pk in self.asked]

    @cached_property
    def asked(self) -> set[UUID]:
        """The players who have one of its `open_prompts`."""
        return set(open_prompts(self.battle).values_list("player", flat=True))

    @cached_property
    def waits_for(self) -> Battle | None:
        """GAME-3: the battle that must first have finished with one of this one's rosters."""
        return ahead_of(self.battle, self.playing) if self.in_play and self.unplayed else None

    @property
    def awaited(self) -> list[Party]:
        """Those who can move an unsettled battle on."""
        if self.settled:
            return []
        if self.scenario is None:
            return [self.chooser]
        if not self.playable:
            return self.setting_up or self.playing
        return self.playing if self.disputed else self.unfiled

    @property
    def standing(self) -> str:
        """Where the battle has got to, as a sentence."""
        return in_words(self)

    @cached_property
    def differences(self) -> list[str]:
        """Each distinct account set against the first."""
        if not self.disputed or self.scenario is None:
            return []
        (first, firsts), *others = self.accounts.items()
        return [
            sentence
            for other, authors in others
            for sentence in review.differences(
                first, other, self.scenario, self.muster, (names_of(firsts), names_of(authors))
            )
        ]

    @cached_property
    def oddities(self) -> list[str]:
        if self.scenario is None:
            return []
        reports = [self.report] if self.report else list(self.accounts)
        found = (odd for report in reports for odd in review.oddities(report, self.scenario, self.muster))
        return list(dict.fromkeys(found))

    @cached_property
    def accounts(self) -> dict[Report, list[Party]]:
        """The distinct reports that have been filed, each with those who filed it."""
        accounts: dict[Report, list[Party]] = {}
        for party, report in self.filed:
            accounts.setdefault(report, []).append(party)
        return accounts

    def withholds(self, report: Report) -> bool:
        """A sealed scenario gives a result only to the account that stands."""
        return self.scenario is not None and self.scenario.sealed and report != self.report

    def result(self, report: Report) -> str:
        return "a sealed result" if self.withholds(report) else review.result(report, self.muster)

    def party(self, player: Player | None) -> Party | None:
        return next((party for party in self.parties if party.player == player), None)

    def playing_party(self, player: Player) -> Party:
        party = self.party(player)
        if party is None:
            raise Refusal(f"{player} has no side in {self.battle}.", "SHEET-1")
        if party.side.conceded:
            raise Refusal(f"{player} has conceded {self.battle}, and has no further part in it.", "COM-6")
        return party

    def seal(self, report: Report) -> str:
        """Names one account exactly, so that nobody confirms a sheet other than the one that they read."""
        content = json.dumps([self.battle.scenario, report.as_json()], sort_keys=True)
        return hashlib.sha256(content.encode()).hexdigest()[:16]


def open_prompts(battle: Battle) -> QuerySet[Prompt]:
    """What is being asked before the game can be played."""
    return unanswered(battle.campaign).filter(subject__in=filter(None, [battle.pk, battle.preparing_id]))
