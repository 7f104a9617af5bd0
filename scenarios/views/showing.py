"""What the battle pages share: finding a battle, and putting a report in order for a template."""

from dataclasses import dataclass

from django.http import Http404

from campaign.visibility import Viewer
from rulebook.scenarios import review
from rulebook.scenarios.report import Report
from rulebook.scenarios.winning import decided
from scenarios.engagements import Engagement, Party, engagements


def engagement_or_404(viewer: Viewer, number: int) -> Engagement:
    found = engagements(viewer.campaign, number=number)
    if not found:
        raise Http404
    return found[0]


@dataclass(frozen=True)
class Account:
    result: str
    sides: list[tuple[Party, review.Summary]]
    authors: list[Party]
    seal: str
    why: str  # how the result follows from the tallies, if the app works it out

    @property
    def names(self) -> list[str]:
        return [party.player.name for party in self.authors]


def account(engagement: Engagement, report: Report) -> Account:
    scenario, muster = engagement.scenario, engagement.muster
    sides = [
        (party, review.summary(report, scenario, muster, party.lineup)) for party in engagement.playing if scenario
    ]
    verdict = decided(report, scenario, muster) if scenario and scenario.scored and not scenario.sealed else None
    authors, why = engagement.accounts.get(report, []), verdict.why if verdict else ""
    return Account(engagement.result(report), sides, authors, engagement.seal(report), why)


def filed_accounts(engagement: Engagement) -> list[Account]:
    return [account(engagement, report) for report in engagement.accounts]
