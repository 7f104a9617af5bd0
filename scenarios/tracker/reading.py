"""A battle's tracker entries, read and merged. Nothing here writes."""

from dataclasses import dataclass
from functools import cached_property

from django.urls import reverse

from rulebook.scenarios.report import Report
from rulebook.scenarios.scoreboard import Scoreboard
from rulebook.scenarios.tracking import Merged, Tap, merge
from rulebook.scenarios.winning import decided
from scenarios.engagements import Engagement
from scenarios.models.tracking import TrackerEntry


@dataclass
class Tracked:
    engagement: Engagement

    @cached_property
    def taps(self) -> list[Tap]:
        return [
            Tap(**row.tap | {"strikes": tuple(row.tap["strikes"])}, id=row.key, arrived=row.arrived, author=row.author)
            for row in TrackerEntry.objects.filter(battle=self.engagement.battle)
        ]

    @cached_property
    def scoreboard(self) -> Scoreboard | None:
        scenario = self.engagement.scenario
        return Scoreboard(scenario, self.engagement.muster) if scenario else None

    @cached_property
    def merged(self) -> Merged:
        return merge(self.taps, self.scoreboard.subjects if self.scoreboard and self.taps else {})

    @cached_property
    def report(self) -> Report | None:
        """What to fill a data sheet in with."""
        return self.scoreboard.report(self.merged) if self.scoreboard else None

    @property
    def seal(self) -> str:
        """Changes whenever the report does."""
        return self.engagement.seal(self.report) if self.report else ""

    @property
    def gives_result(self) -> bool:
        """If not, the report's lack of a winner does not mean a draw."""
        board = self.scoreboard
        return bool(board and self.report and decided(self.report, board.scenario, board.muster))

    @property
    def authors(self) -> list[str]:
        return sorted({author for event in self.merged.events for claim in event.claims for author in claim.authors})

    @property
    def open_questions(self) -> list[str]:
        subjects = self.scoreboard.subjects if self.scoreboard else {}
        return [subjects[event.subject].question for event in self.merged.disputes]

    @property
    def url(self) -> str:
        battle = self.engagement.battle
        return reverse("tracker:tracker", args=[battle.campaign.slug, battle.number])
