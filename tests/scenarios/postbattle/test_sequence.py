"""The sequence as stored work: COM-3, COM-7 and POST-1."""

import pytest
from celery import current_app

from campaign import ledger, prompts
from campaign.models import DiceSecret, LedgerLine, Prompt, Work
from campaign.work import drain, retry
from scenarios.models import PostBattle
from scenarios.postbattle import sequence
from tests.rulebook.postbattle.playing import edit


def test_a_sequence_writes_the_roster_the_ledger_and_the_log(table):
    table.fight("won", out={2: 1, 4: 2}, gold=7, shards=1)
    table.answer(15, 22, 555, 33, "4-for-80")
    roster = table.roster
    assert (roster.warrior(4).models, roster.warrior(2).profile["M"], roster.leader.experience) == (2, 3, 22)
    assert list(LedgerLine.objects.values_list("reason", "gold", "shards")) == [
        ("The scenario's reward, after the friendly game", 7, 1),
        ("Exploration, after the friendly game", 0, 3),
        ("Market Hall, after the friendly game", 6, 0),
        ("Sale of wyrdstone, after the friendly game", 80, -4),
    ]
    assert "Champion: Leg Wound. Movement falls to 3." in table.club.log()
    assert table.post_battle.sequence.done


def test_combat_waits_for_exploration_but_not_for_the_sale(table):
    assert sequence.holds_up_combat(table.fight(run=False))
    drain()
    table.answer(366)
    assert sequence.holds_up_combat(table.post_battle)
    table.answer(4)
    assert table.prompt.rule == "POST-8"
    assert not sequence.holds_up_combat(table.post_battle)


def test_an_unanswered_sale_lapses_with_its_shards_kept_when_the_next_sequence_begins(table):
    first = table.fight()
    table.answer(123)
    table.fight()
    assert PostBattle.objects.get(pk=first.pk).sequence.done
    assert list(prompts.unanswered(table.club.campaign)) == [table.prompt]
    assert table.purse == (0, 2)


def test_a_sale_that_is_chosen_does_not_lapse_while_it_waits_for_its_task(table):
    table.fight()
    table.answer(123)
    table.answer("2-for-55", run=False)
    table.fight()
    assert table.purse == (55, 0)


def test_a_sequence_that_was_left_behind_can_be_finished_but_has_no_sale(table):
    first = table.fight()
    table.fight(sat_out=[3, 4])
    with table.club.op(table.player) as op:
        prompts.answer_roll(op, first.sequence.prompts.get(), "123")
    drain()
    assert PostBattle.objects.get(pk=first.pk).sequence.done
    assert table.purse == (0, 2)


def test_a_reward_that_goes_to_the_organiser_holds_nobody_up(table):
    table.fight(out={2: 1}, prizes=({"name": "Loot", "for_organiser": "A chest."},))
    table.answer(41, 12, "none")
    assert table.post_battle.sequence.done
    assert table.ruling.answer is None
    assert table.ruling.text == "The Lost: A chest."


def test_a_task_delivered_twice_acts_once(table):
    table.fight(out={4: 1}, gold=7)
    table.answer(1)
    before = table.roster
    for work in Work.objects.all():
        current_app.tasks[work.task].apply(args=(work.pk,))
    with table.club.op() as op:
        op.start_work(sequence.TASK, table.post_battle.sequence_id)
    drain()
    assert (table.roster, table.purse, prompts.unanswered(table.club.campaign).count()) == (before, (7, 0), 1)


def test_a_task_that_fails_leaves_nothing_half_done_and_resumes(table, monkeypatch):
    table.fight(out={4: 1}, gold=7)
    before = table.roster
    with monkeypatch.context() as patch:
        patch.setattr(ledger, "enter", lambda *args, **kwargs: 1 / 0)
        table.answer(1)
    assert table.roster == before
    with table.club.op() as op:
        retry(op, Work.objects.get(state=Work.State.FAILED).pk)
    drain()
    assert (table.roster.warrior(4).models, table.purse) == (2, (7, 0))


def test_a_warrior_removed_while_his_roll_waits_is_passed_over(table):
    table.fight(out={2: 1})
    table.correct(edit(table.roster, 2, status="gone"))
    table.answer(11)
    assert (table.roster.warrior(2).status, table.prompt.rule) == ("gone", "POST-7")


def test_a_sale_is_offered_afresh_if_its_price_has_changed(table):
    table.fight()
    table.answer(123)
    table.correct(edit(table.roster, 4, models=5))
    table.answer("2-for-55")
    assert table.purse == (0, 2)
    table.answer("2-for-50")
    assert table.purse == (50, 0)


def test_an_advance_can_be_undone_and_taken_differently(table):
    table.correct(edit(table.roster, 2, experience=10))
    table.fight()
    before, revision = table.roster, table.club.campaign.revision
    table.answer(34, "WS")
    assert table.roster.warrior(2).profile["WS"] == 5
    table.undo_back_to(revision)
    assert table.roster == before
    table.answer(11, "step-aside")
    assert (table.roster.warrior(2).profile["WS"], table.roster.warrior(2).has("step-aside")) == (4, True)
    assert {"Champion: +1 Weapon Skill, now 5.", "Champion learns Step Aside."} <= set(table.club.log())


def test_undoing_a_promotion_gives_the_group_its_model_back(table):
    table.correct(edit(table.roster, 4, experience=1))
    table.fight()
    before, revision = table.roster, table.club.campaign.revision
    table.answer(66, "combat speed", 44, 11, "dodge")
    assert (len(table.roster.heroes), table.roster.warrior(4).models) == (4, 2)
    table.undo_back_to(revision)
    assert (table.roster, table.prompt.rule) == (before, "POST-6")


def roll_everything(table):
    with table.club.op(table.player) as op:
        prompts.answer_roll(op, table.prompt, and_the_rest=True)
    drain()
    while prompt := table.prompt:
        assert prompt.kind == Prompt.Kind.CHOICE
        table.answer(" ".join(option["key"] for option in prompt.options[: prompt.pick]))


@pytest.mark.parametrize("result", ["won", "lost"])
def test_the_apps_dice_stop_only_at_choices_and_fall_the_same_way_after_an_undo(table, result):
    DiceSecret.objects.update_or_create(campaign=table.club.campaign, turn=1, defaults={"secret": result})
    start, revision = table.roster, table.club.campaign.revision
    ends = []
    for _ in range(2):
        table.fight(result, out={1: 1, 2: 1, 4: 3}, rating_gap=120)
        roll_everything(table)
        assert table.post_battle.sequence.done
        ends.append((table.roster, table.purse))
        table.undo_back_to(revision)
        assert (table.roster, table.purse) == (start, (0, 0))
    assert ends[0] == ends[1]
