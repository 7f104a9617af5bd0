"""The battles that warriors were in. Those lie above this package, so they are only read, by relation."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple
from uuid import UUID

from django.db.models import OuterRef, Subquery, TextField
from django.db.models.functions import Cast

from campaign.models import JournalEntry, Sequence
from rulebook.outcome import Outcome, Showing, outcome_in
from rulebook.wording import counted, listed

_RESULTS = {"won": "Victory", "lost": "Defeat", "drew": "A draw"}


class Fight(NamedTuple):
    """One warrior's part in one battle."""

    number: int  # the battle's
    name: str  # such as "the battle for the Docks"
    turn: int
    revision: int  # at which it was settled
    outcome: Outcome
    showing: Showing | None  # None if he sat it out

    @property
    def against(self) -> str:
        enemies = listed(enemy.warband for enemy in self.outcome.enemies)
        return f" against {enemies}" if enemies else ""

    @property
    def feller(self) -> str:
        """Who put him out of action, if one enemy is known to have."""
        showing = self.showing
        if not (showing and showing.felled_by and showing.out_of_action == 1):
            return ""
        whose = "" if showing.enemy is None else f" of {self.outcome.enemies[showing.enemy].warband}"
        return showing.felled_by + whose

    def account(self, *, group: bool) -> list[str]:
        if self.showing is None:
            return ["Sat it out."]
        lines = [f"{_RESULTS[self.outcome.result]}{self.against}."]
        if self.showing.felled:
            lines.append(f"Put {counted(self.showing.felled, 'enemy', 'enemies')} out of action.")
        if fallen := self.showing.out_of_action:
            taken = f"Had {counted(fallen, 'model')} taken" if group else "Was taken"
            lines.append(f"{taken} out of action{f' by {self.feller}' if self.feller else ''}.")
        return lines


@dataclass(frozen=True)
class Record:
    battles: int
    won: int
    felled: int
    fell: int


def record_of(fights: Iterable[Fight]) -> Record:
    fought = [(fight.outcome.result, fight.showing) for fight in fights if fight.showing]
    return Record(
        battles=len(fought),
        won=sum(result == "won" for result, _ in fought),
        felled=sum(showing.felled for _, showing in fought),
        fell=sum(showing.out_of_action for _, showing in fought),
    )


def fights_of(warriors: Iterable[tuple[UUID, int]]) -> dict[tuple[UUID, int], list[Fight]]:
    """Oldest first, in one query. Each warrior is known by his roster and his number."""
    wanted = defaultdict(set)
    for roster, warrior in warriors:
        wanted[roster].add(warrior)
    made = JournalEntry.objects.filter(row=OuterRef("pk"), action=JournalEntry.Action.CREATE).order_by("pk")
    settled = Sequence.objects.filter(post_battle__roster__in=wanted).values_list(
        "post_battle__roster",
        Cast("post_battle__outcome", TextField()),
        "post_battle__battle__number",
        "post_battle__battle__territory__name",
        "post_battle__battle__occasion",
        "post_battle__battle__turn__number",
        Subquery(made.values("operation__number")[:1]),
    )
    fights = defaultdict(list)
    for roster, stored, number, place, occasion, turn, revision in sorted(settled, key=lambda row: row[-1]):
        outcome, name = outcome_in(stored), f"the battle for {place}" if place else f"the {occasion or 'friendly game'}"
        parts: dict[int, Showing | None] = dict.fromkeys(outcome.sat_out)
        parts |= {each.warrior: each for each in outcome.showings}
        for warrior in wanted[roster].intersection(parts):
            fights[roster, warrior].append(Fight(number, name, turn, revision, outcome, parts[warrior]))
    return fights
