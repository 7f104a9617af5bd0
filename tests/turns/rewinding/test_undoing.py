"""What goes with an action in a real campaign, and what is left alone."""

from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from campaign import ledger, prompts
from campaign.models import LogEntry, OperationRecord, Prompt
from campaign.operations import operation
from campaign.undo import standing
from campaign.work import drain
from cometfall.audit import findings
from rulebook.refusal import Refusal
from scenarios import friendlies, results
from scenarios.ambuscade import attempts
from scenarios.ambuscade.records import add_points
from scenarios.models import Battle
from scenarios.trading import dealing
from scenarios.trading.counter import Counter
from territories.defence import buying
from tests.club import client_of
from tests.turns.history.reading import confirm
from tests.turns.rewinding.states import the_game, to_undo
from tests.war import War
from turns import rewinding
from turns.deploying import lending
from turns.models import Order
from warbands import correcting
from warbands.founding import first_warband


def do(war, player, change, *args, kind="test"):
    with operation(war.campaign, player.user if player else war.organiser, kind, player=player) as op:
        change(op, *args)
    drain()
    return op.record


def latest(war, player):
    return standing(war.campaign).filter(seat=player.seat).last()


def buy_sword(war, player):
    return do(war, player, lambda op: dealing.buy(Counter.open(op, first_warband(player)), "sword", 10))


def grant(war, player, gold):
    gift = correcting.WarbandCorrection(gold=gold)
    return do(war, None, correcting.correct_warband, first_warband(player), gift, "A prize.")


def undo(war, record):
    return do(war, None, rewinding.undo, record, "A slip.")


def test_other_players_purchases_and_orders_are_left_alone(sealed):
    """UNDO-2, UNDO-4."""
    war = sealed
    gifts = [grant(war, player, 10) for player in war.players]
    swords = [buy_sword(war, player) for player in war.players]
    for player in (war.ilse, war.otto):
        war.order(player, 2)
        war.ready(player)
    assert to_undo(gifts[1]) == [gifts[1], swords[1]]
    assert to_undo(swords[0]) == [swords[0]]

    with pytest.raises(Refusal, match="Say why"):
        do(war, None, rewinding.undo, gifts[1], " ")
    before = the_game()
    undoing = undo(war, gifts[1])
    stashed = [first_warband(player).items.filter(warrior=None, key="sword").count() for player in war.players]
    assert (stashed, Order.objects.count()) == ([1, 0, 1], 2)
    assert war.log()[-1].startswith("Greta undid an action (“Greta corrected Otto’s warband")
    assert war.log()[-1].endswith("and all that depended on it. Reason: A slip.")
    assert rewinding.why_not_undo(swords[1]) == "That has been undone already."

    war.order(war.karl, 5)
    assert to_undo(undoing) == [undoing, latest(war, war.karl)]
    assert rewinding.plan_to_undo(undoing).restored == [gifts[1], swords[1]]
    undo(war, undoing)
    assert (the_game(), findings(war.campaign)) == (before, [])


def test_a_result_takes_its_own_aftermath_and_nothing_of_the_third_player(war):
    """UNDO-1, UNDO-2, COM-3."""
    war.order(war.ilse, 2)
    war.order(war.otto, 2)
    war.close()
    war.fight(winner=war.otto)
    result = standing(war.campaign).filter(cause=None).last()
    injury = do(war, war.ilse, prompts.answer_roll, war.open_prompt(war.ilse))
    assert "Dice were rolled" in rewinding.why_not_take_back(injury, war.ilse.user)
    rolled = list(injury.rolls.values_list("key", "faces"))
    undo(war, injury)
    again = do(war, war.ilse, prompts.answer_roll, war.open_prompt(war.ilse))
    assert list(again.rolls.values_list("key", "faces")) == rolled  # UNDO-8

    karls = [grant(war, war.karl, 10), buy_sword(war, war.karl)]
    war.answer_prompts()
    later = set(standing(war.campaign).filter(number__gte=result.number))
    assert set(to_undo(result)) == later - set(karls)
    undo(war, result)
    assert (Battle.objects.get().state, Prompt.objects.exclude(sequence__post_battle=None).count()) == ("open", 0)
    assert findings(war.campaign) == []


def test_a_purchase_depends_on_the_end_of_the_game_that_kept_the_warband_from_the_market(war):
    """UNDO-2, TRADE-1."""
    grant(war, war.ilse, 10)
    war.close()
    offer = do(war, war.karl, friendlies.propose, first_warband(war.karl), [first_warband(war.ilse)])
    number = offer.journal.get(table="scenarios.challenge", action="create").after["number"]
    do(war, war.ilse, friendlies.accept, number, war.ilse)
    called_off = do(war, war.karl, results.call_off, Battle.objects.get(), war.karl)
    sword = buy_sword(war, war.ilse)
    assert sword in to_undo(called_off)


def test_defences_depend_on_their_own_ground_and_gold_alone(war):
    """UNDO-2, DEF-4."""
    war.close(2)
    war.give(war.ilse, 2, gold=500)
    war.give(war.otto, gold=500)

    def raise_five(player, number, unit):
        return do(war, player, buying.buy_unit, player, war.territory(number), unit, 5, [])

    first = raise_five(war.ilse, 1, "warrior")
    raise_five(war.otto, 3, "zombie")
    raise_five(war.ilse, 2, "warrior")
    assert to_undo(first) == [first]
    unit = war.territory(1).forces.get(kind="defence")
    dismissal = do(war, war.ilse, buying.dismiss, war.ilse, war.territory(1), unit.pk)
    successor = raise_five(war.ilse, 1, "warrior")
    assert to_undo(dismissal) == [dismissal, successor]


def test_an_order_that_was_carried_out_goes_with_the_ready_that_set_it_off(war):
    """UNDO-1, UNDO-2, MOV-6."""
    before = the_game()
    war.order(war.ilse, 2)
    order = latest(war, war.ilse)
    war.ready(war.ilse)
    ready, move = latest(war, war.ilse), standing(war.campaign).last()
    assert "hidden" in rewinding.why_not_take_back(ready, war.ilse.user)
    assert "Ask an organiser" in rewinding.why_not_take_back(order, war.ilse.user)
    assert (to_undo(move), to_undo(order)) == ([ready, move], [order, ready, move])
    undo(war, order)
    assert the_game() == before


def test_a_player_takes_back_only_their_own_recent_action_of_the_open_phase(sealed):
    """UNDO-1, WAR-3."""
    war, ilse = sealed, sealed.ilse.user
    grant(war, war.ilse, 10)
    before, sword = the_game(), buy_sword(war, war.ilse)
    with pytest.raises(Refusal, match="your own seat"):
        do(war, war.otto, rewinding.take_back, sword)
    for minutes, cause in ((59, ""), (61, "That was more than an hour ago. An organiser can still undo it.")):
        with time_machine.travel(timezone.now() + timedelta(minutes=minutes)):
            assert rewinding.why_not_take_back(sword, ilse) == cause
    do(war, war.ilse, rewinding.take_back, sword)
    assert the_game() == before
    assert ledger.balance(first_warband(war.ilse).treasury).gold >= 10

    war.give(war.ilse, 2)
    sent = do(war, war.ilse, lending.send, first_warband(war.ilse), 2, 2)
    assert rewinding.why_not_take_back(sent, ilse) == ""
    war.ready(war.otto)
    assert "A rival has confirmed orders" in rewinding.why_not_take_back(sent, ilse)
    war.close()
    assert "The phase has closed" in rewinding.why_not_take_back(sent, ilse)
    assert rewinding.why_not_undo(OperationRecord.objects.get(number=1)).startswith("The creation")


def test_taking_back_tells_nobody_of_an_ambush(db):
    """UNDO-1, AMB-1."""
    war = War(ambuscades=True)
    grant(war, war.ilse, 10)
    do(war, None, add_points, first_warband(war.otto), 1)
    sword = buy_sword(war, war.ilse)
    public = LogEntry.objects.filter(witnesses="").count()
    ambush = do(war, war.otto, attempts.declare, first_warband(war.otto), first_warband(war.ilse))
    assert rewinding.why_not_take_back(sword, war.ilse.user) == ""
    do(war, war.otto, rewinding.take_back, ambush)
    assert LogEntry.objects.filter(witnesses="").count() == public


def test_the_task_that_resolved_a_phase_is_undone_with_the_close_that_started_it(war):
    """UNDO-2: by itself, it would leave the phase closing."""
    war.close()
    task = standing(war.campaign).get(kind="turns.close-movement")
    confirm(client_of(war.organiser), war.url("history:undo", task.number))
    assert (war.stage, war.campaign.current_turn().closing, findings(war.campaign)) == ("1-movement", False, [])
    assert not standing(war.campaign).filter(pk__in=(task.pk, task.cause_id)).exists()
