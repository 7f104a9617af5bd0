"""Going back to the start of a phase, and carrying on from there."""

from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from campaign import invitations, seating
from campaign.models import DiceSecret, Organiser, Phase, Player, Roll, Work
from campaign.undo import back_to, standing
from campaign.work import drain
from cometfall.audit import findings
from rulebook.dice import fingerprint
from rulebook.map.seats import Terms
from rulebook.refusal import Refusal
from rulebook.timetable import Deadline, Timetable
from tests.club import make_user
from tests.turns.rewinding.states import the_game
from tests.turns.rewinding.test_undoing import do, undo
from tests.war import War
from turns import ending, phases, rewinding
from turns.clock import adjusting, keeping
from turns.clock.firing import fire_deadlines
from turns.models import Readiness
from turns.models.seats import Petition
from turns.seats import admitting, standing_in, withdrawing
from warbands.founding import first_warband
from warbands.stepping import COLLAPSED


def point(war, stage):
    return next(each for each in rewinding.points(war.campaign) if each.stage == stage)


def rewind(war, stage):
    return do(war, None, rewinding.rewind, point(war, stage), "A muddle.")


def secrets():
    return list(DiceSecret.objects.order_by("turn", "edition").values_list("turn", "edition", "revealed"))


def test_a_rewind_into_a_revealed_turn_takes_a_new_secret_and_can_be_undone(war):
    """UNDO-3, UNDO-4, UNDO-8."""
    war.close()
    combat = the_game()
    war.close(2)
    end, later = the_game(), point(war, "2-movement")
    initiative = list(Roll.objects.filter(turn=2).values_list("key", "faces"))
    stages = ["2-movement", "1-diplomacy", "1-combat", "1-movement", "mustering"]
    assert [each.stage for each in rewinding.points(war.campaign)] == stages
    assert secrets() == [(0, 1, True), (1, 1, True), (2, 1, False)]

    rewound = rewind(war, "1-combat")
    assert (the_game(), secrets()) == (combat, [(0, 1, True), (1, 1, True), (1, 2, False), (2, 1, False)])
    new = DiceSecret.objects.get(edition=2).secret
    assert fingerprint(new) in war.log()[-2]
    assert war.log()[-1] == "Greta rewound the campaign to the start of turn 1, Combat. Reason: A muddle."
    with pytest.raises(Refusal, match="has been undone since"):
        do(war, None, rewinding.rewind, later, "From an old page.")

    war.close(2)
    assert list(Roll.objects.filter(turn=2).order_by("pk").values_list("key", "faces")) == initiative * 2
    restored = undo(war, rewound)
    assert (the_game(), findings(war.campaign)) == (end, [])
    undo(war, restored)
    assert (war.stage, findings(war.campaign)) == ("2-movement", [])


def test_the_end_and_the_start_of_a_campaign_can_be_rewound(war):
    """UNDO-3."""
    do(war, None, ending.end_by_word, ["seat-01"], "Too soon.")
    assert secrets()[-1] == (1, 1, True)
    rewind(war, "1-movement")
    assert (war.stage, war.winners(), secrets()[-1]) == ("1-movement", [], (1, 2, False))
    rewind(war, "mustering")
    assert (war.stage, war.owners(), findings(war.campaign)) == ("mustering", {}, [])


def test_work_queued_before_a_rewind_does_nothing_until_the_rewind_is_undone(war):
    """UNDO-5."""
    war.order(war.ilse, 2)
    with war.op() as op:
        phases.close_phase(op)
    rewound = rewind(war, "1-movement")
    assert (war.stage, war.position(war.ilse), Work.objects.get().state) == ("1-movement", 1, "stale")
    undo(war, rewound)
    assert (war.stage, war.position(war.ilse)) == ("1-combat", 2)


def test_work_that_the_phase_opened_with_is_done_again_once(war):
    """UNDO-5."""
    with war.op() as op:
        op.record.closes_phase = True
        op.change(op.turn, phase=Phase.COMBAT)
        op.start_work(COLLAPSED, first_warband(war.karl).pk)
    drain()
    tasks = standing(war.campaign).filter(number__gt=point(war, "1-combat").number)
    kinds, before = list(tasks.values_list("kind", flat=True)), the_game()
    assert kinds == [COLLAPSED]
    rewound = rewind(war, "1-combat")
    assert (list(tasks.values_list("kind", flat=True)), findings(war.campaign)) == (kinds, [])
    undo(war, rewound)
    assert (list(tasks.values_list("kind", flat=True)), the_game()) == (kinds, before)


def test_after_a_rewind_the_deadline_and_the_computer_wait_for_the_organiser(db):
    """UNDO-6, TIME-1."""
    war = War(timetable=Timetable(movement=Deadline(hours=48), combat=Deadline(hours=48)), movement="sealed")
    with time_machine.travel(timezone.now().replace(second=0, microsecond=0) + timedelta(hours=49), tick=False):
        fire_deadlines()
        drain()
        undo(war, standing(war.campaign).get(kind="phase.close"))
        fire_deadlines()
        do(war, war.karl, standing_in.hand_to_computer, war.karl)
        assert (war.stage, war.campaign.overdue, Readiness.objects.count()) == ("1-movement", "", 0)

        do(war, None, adjusting.resume)
        assert keeping.due(war.campaign, war.campaign.current_turn()) == timezone.now() + timedelta(hours=48)
        assert Readiness.objects.get().player == war.karl

        undo(war, standing(war.campaign).filter(actor=None, seat=3).last())
        assert "That paused the clock" in war.log()[-1]
        assert not Readiness.objects.exists()
        war.close()
        assert keeping.due(war.campaign, war.campaign.current_turn()) == timezone.now() + timedelta(hours=48)


def test_no_rewind_changes_who_may_come_in_without_saying_so(war):
    """UNDO-7."""
    heir, late = make_user("Hanna"), make_user("Wolf")
    do(war, None, invitations.renew_invitation, kind="invitation.renew")
    added = do(war, None, seating.add_organiser, heir, kind="organiser.add")
    do(war, None, seating.release_seat, war.otto, kind="seat.release")
    do(war, None, lambda op: seating.claim_seat(op, op.reload(war.otto).claim_token, heir), kind="seat.claim")
    do(war, None, lambda op: op.create(Petition(user=late, number=1, name="Wolf")), kind="seat.ask")
    do(war, None, admitting.admit, Petition.objects.get(), "Wolf", Terms(1, 0, 0))
    do(war, None, withdrawing.withdraw, war.karl)
    token = war.campaign.invite_token
    assert "no part of the game" in rewinding.why_not_undo(added)

    notes = rewinding.seats_affected(back_to(war.campaign, point(war, "1-movement").number))
    karls = "The seat of Karl is back, and nobody holds it until it is claimed by its link."
    assert sorted(notes) == [karls, "Wolf no longer has a seat."]
    rewound = rewind(war, "1-movement")
    assert all(note in war.log()[-1] for note in notes)
    holders = Player.objects.filter(withdrawn=False).values_list("name", "user__username")
    assert list(holders.all()) == [("Ilse", "Ilse"), ("Otto", "Hanna"), ("Karl", None)]
    assert (war.campaign.invite_token, Organiser.objects.count(), findings(war.campaign)) == (token, 2, [])
    do(war, None, lambda op: seating.claim_seat(op, op.reload(war.karl).claim_token, late), kind="seat.claim")
    undo(war, rewound)
    assert "Wolf no longer has a seat." in war.log()[-1]
    assert not Player.objects.filter(user=late).exists()
    assert list(holders.all()) == [("Ilse", "Ilse"), ("Otto", "Hanna"), ("Wolf", None)]
