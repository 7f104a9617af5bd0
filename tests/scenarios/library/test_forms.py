"""WOT-5: what the editor's forms make of a scenario. None of this needs the database."""

import pytest
from django.http import QueryDict

from rulebook.house_rules import ruleset_for
from rulebook.refusal import Refusal
from rulebook.ruleset import Ruleset
from rulebook.scenarios.home_made import copy_of, why_not_copy
from rulebook.scenarios.soundness import made_sound
from rulebook.settings import Settings
from scenarios.library.entry_forms import mark_of, without_marked
from scenarios.library.reward_forms import RewardForm, RewardTableForm
from scenarios.library.scenario_forms import AfterwardsForm, BriefingForm, GameForm
from scenarios.library.set_up_forms import RollForm, SectionForm
from scenarios.library.showing import ENTRY_FORMS, kind_of, table_rows
from scenarios.library.table_form import TableForm
from scenarios.library.tally_form import TallyForm
from tests.scenarios.library.filling import sent

RULES = Ruleset()
SKIRMISH, TREASURE = (copy_of(RULES.library.scenario(key), RULES) for key in ("skirmish", "hidden-treasure"))


def filled(form_class, scenario=SKIRMISH, *entry, rules=RULES, **typed):
    return form_class(sent(form_class(None, scenario, rules, *entry), **typed), scenario, rules, *entry)


def saved(form_class, scenario=SKIRMISH, *entry, **typed):
    form = filled(form_class, scenario, *entry, **typed)
    assert form.is_valid(), form.errors
    return made_sound(form.applied_to(scenario, *map(mark_of, entry)))


@pytest.mark.parametrize("wheel", [False, True])
def test_a_copy_loses_nothing_even_when_each_of_its_forms_is_saved(wheel):
    rules = ruleset_for(Settings(wheel_of_time=wheel), {})
    originals = [each for each in rules.library.scenarios.values() if not why_not_copy(each)]
    assert len(originals) >= 7
    for original in originals:
        copy = made_sound(copy_of(original, rules))
        assert {name for name, value in copy if value != getattr(original, name)} <= {"name", "family", "rule"}
        for part in (BriefingForm, GameForm, AfterwardsForm):
            assert saved(part, copy, rules=rules) == copy
        for entry in (*copy.sections, *copy.rolls, *copy.tallies, *copy.rewards):
            assert saved(ENTRY_FORMS[kind_of(entry)], copy, entry, rules=rules) == copy


def test_changing_one_line_of_a_reward_leaves_the_others():
    (chest,) = TREASURE.rewards
    (changed,) = saved(RewardForm, TREASURE, chest, amount_0="4d6", on_5="6", what_5="note", words_5="A map").rewards
    assert changed.effects[0].amount == "4D6"
    assert changed.effects[1:5] == chest.effects[1:]
    assert (changed.effects[5].needs, changed.effects[5].effects[0].text) == (6, "A map")


def test_a_reward_table_is_shown_again_as_it_was_typed():
    rows = {"on_0": 2, "what_0": "nothing", "on_1": 7, "what_1": "item:sword"}
    rows |= {"on_2": 7, "what_2": "gold", "amount_2": "D6x10", "words_2": "$enemy’s $$"}
    scenario = saved(RewardTableForm, name="Cellar", dice="2d6", **rows)
    (reward,) = scenario.rewards
    assert [(least, len(row.effects)) for least, row in reward.effects[0].rows.items()] == [(2, 0), (7, 2)]
    assert kind_of(reward) == "reward-table"
    assert RewardTableForm(None, scenario, RULES, reward)["words-2"].value() == "$enemy’s $$"
    assert saved(RewardTableForm, scenario, reward) == scenario


def test_more_rows_keeps_what_was_typed_and_checks_nothing():
    form = filled(RewardForm, more="1", what_1="gold", amount_1="lots")
    assert (len(form.rows), form["amount-1"].value(), form.errors, form.is_valid()) == (4, "lots", {}, False)


@pytest.mark.parametrize(
    ("form_class", "typed", "field", "cause"),
    [
        (BriefingForm, {"ending": " "}, "ending", "required"),
        (GameForm, {"deployment": "generated"}, "deployment", "not on offer"),
        (AfterwardsForm, {"winner": 1, "defender": 2}, "winner", "not both"),
        (RollForm, {"dice": "seven"}, "dice", "is not a roll"),
        (RollForm, {"by": "roll-off", "text": "[total]"}, "text", "no total"),
        (RollForm, {"text": "[side] starts"}, "by", "belongs to no side"),
        (RollForm, {"on_0": 2, "text_0": "Fog"}, "on-0", "No row is for a roll of 1"),
        (RollForm, {"on_0": 1, "text_0": "Fog", "on_1": 1, "text_1": "Rain"}, "on-1", "Another row"),
        (TallyForm, {"most": 2, "least": 3}, "least", "above the most"),
        (TallyForm, {"most": 2, "experience": 1}, "per", "for each warrior"),
        (TallyForm, {"most": 10**30}, "most", "999"),
        (RewardForm, {}, "__all__", "gives nothing"),
        (RewardForm, {"amount_0": "5"}, "what-0", "Choose what"),
        (RewardForm, {"what_0": "gold"}, "amount-0", "how much"),
        (RewardForm, {"what_0": "gold", "amount_0": "D6-3"}, "amount-0", "between 1 and"),
        (RewardForm, {"what_0": "item:sword", "amount_0": "some"}, "amount-0", "a number, or a roll"),
        (RewardForm, {"what_0": "note"}, "words-0", "Write the note"),
        (RewardForm, {"what_0": f"item:{RULES.tables.artefacts[0]}"}, "what-0", "not on offer"),
        (RewardTableForm, {"what_0": "nothing"}, "on-0", "lowest total"),
        (RewardTableForm, {"what_0": "nothing", "on_0": 7}, "on-0", "runs from 1 to 6"),
    ],
)
def test_an_error_is_on_its_field(form_class, typed, field, cause):
    form = filled(form_class, name="Ale", **typed)
    assert list(form.errors) == [field]
    assert cause in form.errors[field][0]


def test_the_wheel_of_time_offers_no_shards():
    rules = ruleset_for(Settings(wheel_of_time=True), {})
    assert "shards" not in TallyForm(None, SKIRMISH, rules).fields
    assert "what-0" in filled(RewardForm, rules=rules, name="Ale", what_0="shards", amount_0=1).errors


def test_an_old_tab_overwrites_nothing_newer():
    briefing = filled(BriefingForm, summary="Rain.")
    assert briefing.is_valid()
    both = briefing.applied_to(saved(BriefingForm, ending="At dusk."))
    assert (both.summary, both.ending) == ("Rain.", "At dusk.")

    scenario = saved(SectionForm, saved(SectionForm, title="Fog", text="Thick."), title="Mud", text="Deep.")
    fog, mud = scenario.sections
    late, without_fog = (
        filled(SectionForm, scenario, fog, text="Thin."),
        without_marked(scenario, "sections", mark_of(fog)),
    )
    assert late.is_valid()
    with pytest.raises(Refusal, match="changed or removed meanwhile"):
        late.applied_to(without_fog, mark_of(fog))
    with pytest.raises(Refusal, match="nothing was done"):
        without_marked(without_fog, "sections", mark_of(fog))
    assert without_fog.sections == (mud,)


def test_the_table_is_drawn_again_for_other_dice_before_it_is_saved():
    library, core = RULES.library, RULES.library.table("core")
    shown = TableForm(None, library, core)
    assert [chance for _, chance in shown.rows][:6] == ["2.8%", "5.6%", "8.3%", "11.1%", "13.9%", "16.7%"]
    hasty = TableForm(sent(shown, dice="D3", save=1), library, core)
    assert (hasty.is_valid(), hasty.unsaved) == (False, True)
    assert [(field.value() or "", chance) for field, chance in hasty.rows] == [
        ("", "33.3%"),
        ("", "33.3%"),
        ("street-fight", "33.3%"),
    ]
    checked = TableForm(sent(hasty, save=1), library, core)
    assert checked.is_valid()
    assert [(row["totals"], row["chance"]) for row in table_rows(library, checked.table())] == [
        ("1–2", "66.7%"),
        ("3", "33.3%"),
    ]
    assert "names no scenario" in TableForm(QueryDict("name=Empty&save=1"), library, core).errors["choices"][0]
    assert "total-3" in TableForm(sent(hasty, save=1, total_3="rescue"), library, core).errors
