"""Random play, with undos of every kind. COMETFALL_UNDO_SEEDS=1-60 runs those seeds, at greater length."""

import os
from collections import Counter

import pytest

from campaign.models import OperationRecord, Work
from campaign.undo import standing
from campaign.work import drain
from cometfall.audit import findings
from tests.turns.rewinding.antics import Antics
from tests.turns.rewinding.states import the_game, to_undo
from turns import rewinding

_BULK = [int(end) for end in os.environ.get("COMETFALL_UNDO_SEEDS", "").split("-") if end]
SEEDS, STEPS = (range(_BULK[0], _BULK[-1] + 1), 250) if _BULK else ((3,), 60)


class Meddler:
    """Undoes things, and remembers how the game stood before each undo."""

    def __init__(self, war):
        self.war, self.die = war, war.die
        self.before = {}
        self.done = []

    def meddle(self):
        ways = [self.undo, self.take_back, self.rewind, self.undo_an_undo]
        (way,) = self.die.choices(ways, [10, 4, 1, 4])
        before = the_game()
        if record := way():
            self.before[record] = before
            self.done.append(way.__name__)
        return record

    def _recent(self, most):
        """Mostly of the open phase, since anything earlier takes all that followed with it."""
        records = list(standing(self.war.campaign).filter(number__gt=self.war.mustered).reverse()[:most])
        open_phase = records[: next((place for place, each in enumerate(records) if each.closes_phase), most)]
        records = records if self.die.random() < 0.08 else open_phase
        return self.die.choice(records) if records else None

    def undo(self):
        if record := self._recent(30):
            previewed = to_undo(record)
            undoing = self.war.do(None, "undo", rewinding.undo, record, "A slip.")
            assert undoing, f"{record.kind} could not be undone"
            assert list(OperationRecord.objects.filter(undone_by=undoing).order_by("number")) == previewed
            return undoing
        return None

    def take_back(self):
        record = self._recent(4)
        seat = record and next((each for each in self.war.players if each.user == record.actor), None)
        return seat and self.war.do(seat, "undo.take-back", rewinding.take_back, record)

    def rewind(self):
        if not (points := list(rewinding.points(self.war.campaign))):
            return None
        point = self.die.choice(points[:3])
        if record := self.war.do(None, "undo.rewind", rewinding.rewind, point, "A muddle."):
            assert self.war.stage == point.stage
        return record

    def undo_an_undo(self):
        undos = list(OperationRecord.objects.filter(undone_by=None).exclude(undoes=None).order_by("-number")[:2])
        if not undos:
            return None
        undo = self.die.choice(undos)
        record = self.war.do(None, "undo", rewinding.undo, undo, "It was right after all.")
        assert record
        assert the_game() == self.before[undo]
        return record


def check(war):
    assert list(Work.objects.filter(state=Work.State.FAILED).values_list("task", "error")) == []
    assert [str(finding) for finding in findings(war.campaign)] == []


@pytest.mark.both_databases
@pytest.mark.parametrize("seed", SEEDS)
def test_the_audit_stays_clean_and_undoing_everything_restores_the_start(db, seed):
    """UNDO-1, UNDO-2, UNDO-3, UNDO-4, UNDO-5."""
    war = Antics(seed)
    start, war.mustered, meddler = the_game(), war.campaign.revision, Meddler(war)
    for _ in range(STEPS):
        war.act()
        if war.die.random() < 0.9:  # otherwise what follows finds work waiting
            drain()
        if war.die.random() < 0.25 and meddler.meddle():
            drain()
            check(war)
    drain()
    check(war)
    assert len(set(meddler.done)) > 1
    print(seed, war.stage, dict(Counter(OperationRecord.objects.values_list("kind", flat=True))))

    end = the_game()
    for record in standing(war.campaign).filter(number__gt=war.mustered)[:1]:
        everything = war.do(None, "undo", rewinding.undo, record, "From the top.")
        assert the_game() == start
        check(war)
        assert war.do(None, "undo", rewinding.undo, everything, "No, as we were.")
        assert the_game() == end
        check(war)
