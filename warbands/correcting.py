"""An organiser's corrections to a founded roster. Each goes in the log with its reason."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from campaign import ledger
from campaign.operations import Operation
from rulebook import roster as values
from rulebook.refusal import Refusal
from rulebook.warbands import corrections
from rulebook.warbands.founding import enlist
from rulebook.wording import counted
from warbands import rosters
from warbands.founding import unused_name
from warbands.models import Roster


@dataclass(frozen=True)
class WarbandCorrection:
    name: str | None = None
    gold: int = 0
    shards: int = 0
    recruit: str = ""  # a unit of the warband's list
    gains: Sequence[values.Item] = ()
    losses: Sequence[values.Item] = ()


def correct_warrior(
    op: Operation, roster: Roster, number: int, correction: corrections.Correction, reason: str
) -> None:
    roster = _founded(op, roster)
    before = rosters.read(roster)
    after, said = corrections.correct_warrior(before, op.ruleset.catalogue, number, correction)
    if roster.kind == Roster.Kind.GARRISON:
        if not roster.forces.exists():
            raise Refusal(f"{roster} has left the map, so there is nothing to correct.")
        after = replace(after, name=after.warrior(number).name)
    whose = f"{roster.player}’s defences" if roster.kind == Roster.Kind.GARRISON else roster.name
    _record(op, roster, after, f"{before.warrior(number).name} of {whose}", said, reason)


def correct_warband(op: Operation, roster: Roster, correction: WarbandCorrection, reason: str) -> None:
    roster = _founded(op, roster)
    if roster.kind == Roster.Kind.GARRISON:
        raise Refusal(f"{roster} is not a warband: it has no treasury, stash or recruits.", "TER-2")
    value, said = corrections.correct_stash(rosters.read(roster), correction.gains, correction.losses)
    if correction.name is not None and (name := unused_name(op, roster, correction.name)) != roster.name:
        value = replace(value, name=name)
        said.append(f"now called {name}")
    if correction.recruit:
        value = enlist(value, op.ruleset.catalogue, correction.recruit)
        said.append(f"gains 1 {op.ruleset.catalogue.unit(value.list_key, correction.recruit).name}")
    gold, shards = correction.gold, correction.shards
    if gold or shards:
        if roster.treasury is None:
            raise Refusal(f"{roster} has no treasury.", "TER-2")
        ledger.enter(op, roster.treasury, f"Organiser’s correction: {reason}", gold=gold, shards=shards)
    for amount, words in ((gold, f"{abs(gold)} gc"), (shards, counted(abs(shards), "shard"))):
        if amount:
            said.append(f"the treasury {'gains' if amount > 0 else 'loses'} {words}")
    _record(op, roster, value, roster.name, said, reason)


def _founded(op: Operation, roster: Roster) -> Roster:
    roster = op.reload(roster)
    if roster.kind == Roster.Kind.DISBANDED:
        raise Refusal(f"{roster} has disbanded, so its record stays as it is.", "BAND-5")
    if not roster.founded:
        raise Refusal(f"{roster.player} has reopened this roster. It can be corrected once it is founded again.")
    return roster


def _record(op: Operation, roster: Roster, value: values.Roster, whom: str, said: list[str], reason: str) -> None:
    if not said:
        raise Refusal("That would change nothing. Alter at least one thing.")
    if not reason.strip():
        raise Refusal("Give a reason, so that the chronicle shows it.", field="reason")
    rosters.store(op, roster, value, "by an organiser’s correction")
    op.log(f"{op.actor} corrected {whom}: {'; '.join(said)}. Reason: {reason}", icon="gavel", headline=True)
