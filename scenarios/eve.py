"""What falls due as a warband is drawn up for a battle. Nobody can be asked, since the muster does not wait."""

from collections.abc import Collection

from campaign import sequences
from campaign.operations import Operation
from rulebook.outcome import Outcome, Showing
from rulebook.postbattle.drugs import ADDICTED
from rulebook.postbattle.sequence import UPKEEP
from rulebook.postbattle.succession import SUCCESSION
from rulebook.steps import Answers, Step
from scenarios.models import Battle, PostBattle
from scenarios.muster_rolls import MusterRoll
from scenarios.postbattle.occasion import occasion_of
from warbands import errands
from warbands.models import Roster
from warbands.stepping import Occasion, take_step


def on_the_eve(op: Operation, battle: Battle, roll: MusterRoll, lent: Collection[int] = ()) -> bool:
    """With `lent`, only those heroes are about to fight. False if nothing was due, so that the roll still holds."""
    roster, owing = roll.row, [each for each in roll.unfinished if each.only_sale_left and not lent]
    if not owing and not any(warrior.has(ADDICTED) for warrior in roll.value.active):
        return False
    for post_battle in owing:
        _pay_upkeep(op, roster, post_battle)
    outcome = Outcome("drew", tuple(map(Showing, lent)), part="lent-heroes" if lent else "warband")
    occasion = Occasion(f"{battle.key}/{roster.key}", battle.topic, battle, f"before {battle}", outcome)
    after = take_step(op, roster, occasion, Step("cravings", "cravings"), Answers(), {"battle": battle.key})
    if after.lines and after.roster.leader is None:
        errands.start(op, roster, key=f"{battle.key}/leader", title=f"A new leader for {roster}", steps=[SUCCESSION])
    return True


def _pay_upkeep(op: Operation, roster: Roster, post_battle: PostBattle) -> None:
    """POST-10: leaving the question open must not buy a hired sword's second battle for nothing."""
    sequence = post_battle.sequence
    keys = [step["key"] for step in sequence.queue]
    if UPKEEP not in keys:
        return
    outcome, state = Outcome.from_json(post_battle.outcome), dict(sequence.state)
    occasion = occasion_of(post_battle, outcome)
    take_step(op, roster, occasion, Step("upkeep", UPKEEP, {"unattended": True}), Answers(), state)
    op.change(sequence, state=state, queue=[step for step in sequence.queue if step["key"] != UPKEEP])
    if keys[0] == UPKEEP:
        sequences.abandon(op, sequence)
