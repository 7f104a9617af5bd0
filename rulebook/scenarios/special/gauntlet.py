"""Running the Gauntlet: its markers, and from its tallies to the winner and the prizes."""

from collections.abc import Iterator
from dataclasses import replace

from rulebook.outcome import Outcome
from rulebook.postbattle.aftermath import Kinds
from rulebook.refusal import Refusal
from rulebook.ruleset import Ruleset
from rulebook.scenarios.entries import Scenario, Section
from rulebook.scenarios.forces import Force, Lineup
from rulebook.scenarios.gauntlet import Gauntlet, Stay
from rulebook.scenarios.logic import Logic, Verdict
from rulebook.scenarios.muster import Muster
from rulebook.scenarios.preparation import Preparation
from rulebook.scenarios.report import Report, count_field, place_field
from rulebook.scenarios.special import fortune, renown
from rulebook.steps import Step
from rulebook.wording import counted, listed

# The tallies' keys.
_EXITS, _FIRST_UP, _TURNS, _FOUGHT, _WON = "exits", "first-up", "platform-turns", "duels-fought", "duels-won"
_ROUTED, _SHOTS, _MARKERS = "routed", "shot-at-platform", "markers"
_MOST_ON_A_D3 = 3


class GauntletLogic(Logic):
    def prepare(self, ready: Preparation) -> None:
        """GAU-2"""
        sides = sorted(ready.muster.sides, key=lambda side: side.rating)
        markers = ready.roll(_MARKERS, f"D3+{len(sides)}", "How many Random Fortune markers are there?").total
        ready.record(rolled={**ready.set_up.rolled, _MARKERS: markers})
        order = ", then ".join(side.name for side in sides)
        ready.note("Random Fortune markers", f"Place {markers}, one at a time: {order}, and round again.")

    def tailor(self, scenario: Scenario, muster: Muster, rules: Ruleset) -> Scenario:
        sides, bounties = max(2, len(muster.sides)), rules.settings.bounties
        changes = {
            _MARKERS: {"most_in_all": muster.set_up.rolled.get(_MARKERS, _MOST_ON_A_D3 + sides)},
            # Of any two that tie, one is among all but the last to climb.
            _FIRST_UP: {"places": sides - 1, "most_in_all": sides - 1},
        }
        tallies = tuple(
            tally.model_copy(update=changes.get(tally.key))
            for tally in scenario.tallies
            if bounties or tally.key != _SHOTS
        )
        sections = tuple(_shooting(each, bounties) if each.rule == "GAU-6" else each for each in scenario.sections)
        return scenario.model_copy(update={"tallies": tallies, "sections": sections})

    def check(self, report: Report, scenario: Scenario, muster: Muster) -> None:
        game, duels = _game(report, scenario, muster), scenario.tally(_WON)
        if len(game.routed_by_choice) == len(muster.sides):
            raise Refusal("The game ends when one warband is left, so they cannot all have routed by choice.", "GAU-7")
        for side in muster.sides:
            won, fallen = report.count(side, duels), sum(map(report.losses, muster.enemies(side)))
            if won > fallen:
                text = (
                    f"A single combat ends with the loser out of action. {side.name} won {won}, "
                    f"but its enemies lost {counted(fallen, 'model')}."
                )
                raise Refusal(text, "GAU-5", field=count_field(side, duels))
        first_up = scenario.tally(_FIRST_UP)
        tied = [muster.numbered[int(number)] for number in game.level_on_turns]
        unplaced = len(tied) > 1 and not any(report.count(side, first_up) for side in tied)
        if unplaced and any(
            report.count(side, scenario.tally(key)) for side in tied for key in (_TURNS, _FOUGHT, _WON)
        ):
            names = listed(side.name for side in tied)
            text = f"{names} are level on points and on turns, so say who was on the platform first."
            raise Refusal(text, "GAU-7", field=place_field(first_up, 1))

    def verdict(self, report: Report, scenario: Scenario, muster: Muster) -> Verdict:
        """GAU-7"""
        game = _game(report, scenario, muster)
        why = f"Points: {listed(f'{side.name} {game.points[str(side.number)]}' for side in muster.sides)}."
        if game.winner is None:
            return Verdict(None, f"{why} The platform does not break the tie.")
        winner = muster.numbered[int(game.winner)]
        if len(game.level_on_turns) > 1:
            why += f" Turns on the platform are level too, and {winner.name} was on it first."
        elif len(game.level_on_points) > 1:
            why += f" {winner.name} spent more turns on the platform."
        return Verdict(winner.number, why)

    def award(
        self, outcome: Outcome, report: Report, scenario: Scenario, muster: Muster, side: Lineup, force: Force
    ) -> Outcome:
        steps = list(_of_its_warriors(report, scenario, muster, force))
        if force is side.forces[0] and force.part == "warband":
            if outcome.result == "won":
                steps.append(Step("starkschutz", "rewards/starkschutz"))
            markers = range(1, report.count(side, scenario.tally(_MARKERS)) + 1)
            steps += [Step("fortune", f"rewards/fortune-{marker}", {"marker": marker}) for marker in markers]
        return replace(outcome, further=tuple(steps))


def _shooting(section: Section, bounties: bool) -> Section:
    """GAU-6: only the half of the rule that this campaign plays."""
    text = "Nobody may shoot or cast at those on the platform."
    if bounties:
        text = f"Whoever shoots or casts at those on the platform earns the {renown.HOOLIGAN} bounty."
    return section.model_copy(update={"text": text})


def _game(report: Report, scenario: Scenario, muster: Muster) -> Gauntlet:
    """Warbands go by their side's number, and warriors by their key."""

    def one_each(key: str) -> list[str]:
        counts = sorted((each for each in report.counts if each.tally == key), key=lambda c: (not c.place, c.place))
        # The verdict is read before the sheet is checked, so a count may be anything.
        return [str(each.side) for each in counts for _ in range(min(each.count, scenario.tally(key).most))]

    climbs = [Stay(side, "", 0) for side in one_each(_FIRST_UP)]
    stays = [Stay(str(each.side), each.warrior, each.count) for each in report.counts if each.tally == _TURNS]
    sides = [str(side.number) for side in muster.sides]
    return Gauntlet(sides, one_each(_EXITS), one_each(_WON), one_each(_ROUTED), [*climbs, *stays])


def _of_its_warriors(report: Report, scenario: Scenario, muster: Muster, force: Force) -> Iterator[Step]:
    """GAU-6, GAU-8: these follow the warrior, and so reach a lent hero's own warband."""
    if force.part == "garrison":
        return
    numbers = {fighter.key: fighter.number for fighter in force.fighters}
    harlequin = _game(report, scenario, muster).harlequin
    if harlequin and harlequin.warrior in numbers:
        yield Step("harlequin", "rewards/harlequin", {"warrior": numbers[harlequin.warrior], "turns": harlequin.turns})
    if shooters := [
        numbers[each.warrior] for each in report.counts if each.tally == _SHOTS and each.warrior in numbers
    ]:
        yield Step("hooligans", "rewards/hooligans", {"warriors": shooters})


KINDS: Kinds = {**fortune.KINDS, **renown.KINDS}
