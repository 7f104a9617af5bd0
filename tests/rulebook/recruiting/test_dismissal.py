import pytest

from rulebook.recruiting.dismissing import dismiss
from rulebook.recruiting.hired_swords import take_on
from rulebook.refusal import Refusal
from rulebook.warbands.founding import hire
from rulebook.warbands.outfitting import buy_item, new_item
from tests.rulebook.postbattle.playing import CATALOGUE, RULES, band, edit, mercenaries


@pytest.mark.parametrize(("models", "left", "status"), [(1, 2, "active"), (2, 1, "active"), (3, 3, "gone")])
def test_each_dismissed_model_leaves_its_gear_but_not_its_free_dagger(models, left, status):  # HIRE-4
    roster = dismiss(buy_item(mercenaries(), CATALOGUE, 4, "sword"), RULES, 4, models).roster
    assert (roster.warrior(4).models, roster.warrior(4).status) == (left, status)
    assert [item.key for item in roster.stash] == ["sword"] * models
    numbers = [item.number for item in roster.all_items()]
    assert len(set(numbers)) == len(numbers)


def test_a_hired_sword_takes_his_gear_with_him():  # HIRE-4
    roster = dismiss(take_on(mercenaries(), CATALOGUE, "freelancer"), RULES, 5).roster
    assert (roster.stash, roster.warrior(5).items, roster.warrior(5).status) == ((), (), "gone")


def test_a_gift_of_the_shadowlord_goes_with_its_bearer():  # HIRE-4
    cult = band("possessed", "magister", "mutant")
    cult = edit(cult, 2, items=(new_item(cult, CATALOGUE, "chaos-armour"),))
    assert dismiss(cult, RULES, 2).roster.stash == ()


def test_a_leaders_heir_is_named_beforehand_unless_dice_must_decide():  # POST-3
    assert dismiss(mercenaries(), RULES, 1).heir == "Champion"
    assert dismiss(hire(mercenaries(), CATALOGUE, "champion"), RULES, 1).heir == ""


def test_a_hero_can_go_while_the_leader_is_captive():  # HIRE-4
    assert dismiss(edit(mercenaries(), 1, status="captive"), RULES, 2).roster.warrior(2).status == "gone"


@pytest.mark.parametrize(
    ("roster", "number", "models", "cause"),
    [
        (mercenaries(), 4, 4, "has 3 models, so 4 cannot go"),
        (mercenaries(), 4, 0, "so 0 cannot go"),
        (edit(mercenaries(), 2, status="captive"), 2, 1, "held captive"),
        (edit(mercenaries(), 2, status="dead"), 2, 1, "no longer with"),
        (band("reikland", "mercenary-captain"), 1, 1, "Nobody would be left"),
        (band("reikland", "mercenary-captain", "warrior"), 1, 1, "Nobody could take over"),
        (band("undead", "vampire", "dreg"), 1, 1, "Nobody could take over"),
    ],
)
def test_a_refused_dismissal_names_its_cause(roster, number, models, cause):  # HIRE-4
    with pytest.raises(Refusal, match=cause):
        dismiss(roster, RULES, number, models)


def test_a_full_warband_lets_somebody_else_go_before_its_halfling():  # HIRE-4
    roster = take_on(band("reikland", "mercenary-captain"), CATALOGUE, "halfling-scout")
    for _ in range(3):
        roster = hire(roster, CATALOGUE, "warrior", models=5)
    with pytest.raises(Refusal, match=r"only 15 models\. Dismiss somebody else first"):
        dismiss(roster, RULES, 2)
    assert dismiss(dismiss(roster, RULES, 3).roster, RULES, 2).roster.models == 15
