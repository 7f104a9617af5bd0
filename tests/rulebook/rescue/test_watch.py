from rulebook.rescue import watch
from rulebook.rescue.camp import Sentry
from tests.rulebook.scenarios.musters import BLADES


def test_a_sentry_moves_a_die_less_three_and_below_zero_the_rescuer_moves_him():
    """RES-4."""
    assert [watch.sentry_move(face) for face in watch.FACES] == [-2, -1, 0, 1, 2, 3]
    sentries = [Sentry(name, 3, 2) for name in ("Otto", "Ilse", "Karl")]
    assert watch.moves_told(sentries, [1, 3, 6]) == 'The rescuer moves Otto by 2". Ilse stands still. Karl moves 3".'


def test_spotting_goes_by_initiative_and_by_cover():
    """RES-5: in the open, in cover, and hidden."""
    table = {row[0].inches: [look.needs for look in row] for row in watch.looks(4)}
    assert table == {4: [2, 3, 4], 8: [4, 5, None], 12: [6, None, None]}
    assert ["Spotted" in watch.Look(4, 2, "cover").told(face) for face in (4, 5)] == [False, True]


def test_a_fight_is_heard_on_a_score_no_higher_than_its_rescuers():
    """RES-6."""
    assert [face for face in watch.FACES if "alarm" in watch.noise_told(2, face)] == [1, 2]


def test_reinforcements_come_on_a_four_and_never_by_the_rescuers_edge():
    """RES-7."""
    come = watch.arrivals(BLADES.fighters, [1, 2, 3, 4, 3, 6])
    assert watch.arrivals_told(come, 6).startswith("Reinforcements by the right edge, as the rescuers see it: Jost and")
    assert [guard.name for guard in come] == ["Jost", "Spears"]
    assert [watch.arrival_edge(face) for face in watch.FACES] == ["left", "far", "far", "far", "far", "right"]
    assert watch.arrivals_told([], 1) == "No reinforcements arrive this turn."
