from campaign.models import Phase, Work
from tests.cometfall.audit.damage import said
from turns import phases


def test_a_closing_phase_needs_work_that_has_not_failed(war):
    """TRN-2."""
    with war.op() as op:
        phases.close_phase(op)
    work = Work.objects.filter(task="turns.close-movement")
    assert said(war) == []
    work.update(state=Work.State.FAILED)
    assert said(war) == ["The app’s step “close movement” failed. Try it again from the organiser’s page."]
    work.delete()
    assert said(war) == ["Movement of turn 1 is closing, and the app is not working on it."]


def test_a_turn_with_a_battle_is_clean_until_its_questions_and_steps_part(war):
    """COM-3, COM-7."""
    war.order(war.ilse, 2)
    war.order(war.otto, 2)
    war.close()
    assert said(war) == []
    war.set_turn(1, Phase.MOVEMENT)
    assert said(war) == ["The battle for Rook Alley of turn 1 has no result, and its Combat is not open (COM-7)."]
    war.set_turn(1, Phase.COMBAT)
    war.fight(war.ilse)
    assert said(war) == []

    hers, his = war.open_prompt(war.ilse), war.open_prompt(war.otto)
    with war.op() as op:
        op.delete(hers)
        op.change(his.sequence, done=True)
    assert set(said(war)) == {
        f"“{hers.sequence.title}”, of Ilse, is stuck: it asks nothing, and the app is not working on it.",
        f"Otto is asked “{his.text}”, but “{his.sequence.title}” is not at that step.",
        f"“{his.sequence.title}”, of Otto, is marked as finished, with steps still to run.",
    }
