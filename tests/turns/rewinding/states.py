from campaign import lasting
from tests.turns.test_undoing_turns import game_state
from turns.rewinding import plan_to_undo


def the_game():
    """`game_state`, less the clock (UNDO-6) and who may come in (UNDO-7)."""
    rows, purses = game_state()
    kept = {}
    for (label, pk), row in rows.items():
        apart = {"overdue", *lasting.FIELDS.get(label.lower(), ())}
        if label != "turns.Countdown":
            kept[label, pk] = {name: value for name, value in row.items() if name not in apart}
    return kept, purses


def to_undo(record):
    """All that undoing it would reverse, itself included, oldest first."""
    plan = plan_to_undo(record)
    return list(plan.undone) if plan else []
