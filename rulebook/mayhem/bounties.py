"""MAY-7: what a bounty is worth, and who collects it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from rulebook.mayhem.keeping import Bounty
from rulebook.roster import Roster, Warrior
from rulebook.scenarios.forces import Force, Lineup
from rulebook.scenarios.muster import Muster
from rulebook.scenarios.report import Report


@dataclass(frozen=True)
class Wanted:
    """A bounty as it stands in one turn."""

    bounty: Bounty
    warrior: Warrior
    turn: int

    @property
    def payable(self) -> bool:
        return self.turn > self.bounty.turn

    @property
    def priced(self) -> bool:
        """A scenario can set a bounty whose figures the organiser has not supplied."""
        return bool(self.bounty.prize or self.bounty.rise)

    @property
    def rises(self) -> int:
        """The turns in which it could have been collected, and was not."""
        return max(0, self.turn - self.bounty.turn - 1)

    @property
    def worth(self) -> int:
        return self.bounty.prize + self.rises * self.bounty.rise


@dataclass(frozen=True)
class Claim:
    wanted: Wanted
    side: int
    roster: int  # the number, among its seat's, of the roster that felled him


def wanted_of(roster: Roster, turn: int) -> list[Wanted]:
    """A bounty lapses with a warrior who is dead or gone."""
    living = {each.number: each for each in roster.warriors if each.status in ("active", "captive")}
    return [Wanted(each, living[each.warrior], turn) for each in roster.mayhem.bounties if each.warrior in living]


def claims(roster: Roster, side: Lineup, force: Force, muster: Muster, report: Report, turn: int) -> Iterator[Claim]:
    """Those that a battle brings on the warriors of one roster, which played as `force`."""
    keys = {fighter.number: fighter.key for fighter in force.fighters}
    hunters = {
        fighter.key: (enemy.number, each.roster)
        for enemy in muster.enemies(side)
        for each in enemy.forces
        for fighter in each.fighters
    }
    for wanted in wanted_of(roster, turn):
        if wanted.payable and wanted.warrior.number in keys:
            felled = Counter(hunters[hand] for hand in report.hands(keys[wanted.warrior.number]) if hand in hunters)
            if felled:
                yield Claim(wanted, *max(dict.fromkeys(hunters.values()), key=felled.__getitem__))
