"""Every task, delivered twice at once and then once more."""

# ruff: noqa: F811

from dataclasses import replace
from datetime import timedelta
from functools import partial
from random import Random

import pytest
from celery import current_app
from django.conf import settings
from django.utils import timezone
from django.utils.module_loading import autodiscover_modules

from campaign import prompts, seating
from campaign.models import LedgerLine, OperationRecord, Player, Work
from campaign.operations import STEWARD
from campaign.work import drain
from cometfall.backups import shelf
from rulebook.dice import Dice
from rulebook.roster import Trait
from scenarios import friendlies
from scenarios.matchmaking import pair_the_idle
from scenarios.recruiting import hiring
from tests.campaign.news.post import give_addresses, mail_server, mock_discord  # noqa: F401
from tests.club import Club
from tests.resilience.together import assert_sound, at_once, times_logged
from tests.scenarios.fights import Fight
from tests.war import War
from warbands import founding, rosters
from warbands.stepping import COLLAPSED

pytestmark = [pytest.mark.both_databases, pytest.mark.django_db(transaction=True)]
PERIODIC = {"cometfall.tick", "cometfall.post", "cometfall.mail", "cometfall.backup"}


def registered():
    autodiscover_modules("tasks")
    return {name for name in current_app.tasks if not name.startswith(("celery.", "tests."))}


def thrice(job):
    at_once(job, job)
    job()


@pytest.fixture
def acted(monkeypatch):
    """Makes `drain` deliver everything three times. Holds the names of the tasks that have changed the game."""
    names = set()

    def deliver(apply, args):
        work, known = Work.objects.get(pk=args[0]), OperationRecord.objects.latest("pk").pk
        thrice(partial(apply, args=args))
        made = list(OperationRecord.objects.filter(pk__gt=known))
        assert len(made) in ((0, 1) if work.task == STEWARD else (1,)), work.task  # a look may find nothing to do
        if made and made[0].journal.exists():
            names.add(work.task)

    for name in registered() - PERIODIC:
        task = current_app.tasks[name]
        monkeypatch.setitem(vars(task), "apply", partial(deliver, task.apply))
    return names


def throw(war):
    """Real dice, and the last options of every choice, until nothing is asked. An old wound always plays up."""
    chance = Random(1)
    while prompt := prompts.unanswered(war.campaign).exclude(kind="ruling").first():
        with war.op(prompt.player) as op:
            if prompt.kind == "roll":
                dice = Dice.parse(prompt.dice)
                faces = [1 if "wound" in prompt.key else chance.randint(1, dice.sides) for _ in range(dice.count)]
                prompts.answer_roll(op, prompt, " ".join(map(str, faces)))
            else:
                prompts.answer_choice(op, prompt, [each["key"] for each in prompt.options[-prompt.pick :]])
        drain()


def do(war, player, change, *args):
    with war.op(player) as op:
        change(op, *args)
    drain()


def leave_two_players_without_a_game():
    """It takes a club of four, in which one of each pair says no."""
    club = Club(names=("Wolf", "Anna", "Jutta", "Lenz"), organiser="Hanna")
    Fight(club)
    do(club, None, pair_the_idle)
    for offer in friendlies.offers(club.campaign):
        player = offer.rosters[0].player
        do(club, player, friendlies.decline, offer.challenge.number, player)
    assert len(friendlies.offers(club.campaign)) == 1


def test_every_task_of_the_game_acts_once(acted):
    """MOV-6, GAME-2, SCN-1, POST-1, DIP-1, HIRE-2, BAND-5, SEAT-2, SEAT-4. A new task needs a part in this turn."""
    war = War(dice="real")
    ilse, otto, karl = war.players
    blades, wound = founding.first_warband(ilse), Trait("injury", "old-battle-wound", "Old Battle Wound")
    roster = rosters.read(blades)
    do(war, None, rosters.store, blades, roster.with_warrior(replace(roster.warrior(2), traits=(wound,))))
    war.order(ilse, 2)
    war.order(otto, 2)
    war.ready(ilse)
    war.close()
    throw(war)
    war.fight(winner=ilse)
    throw(war)
    war.close()
    do(war, ilse, hiring.roll_for_veterans, blades)
    throw(war)
    do(war, None, lambda op: op.start_work(COLLAPSED, founding.first_warband(karl).pk))
    do(war, karl, founding.found_ready_made, karl, "dwarfs")
    war.close()
    do(war, None, partial(seating.release_seat, to_computer=True), karl)
    with war.op() as op:
        seating.claim_seat(op, Player.objects.get(pk=karl.pk).claim_token, karl.user)
    drain()
    leave_two_players_without_a_game()

    assert acted == registered() - PERIODIC
    assert (war.stage, LedgerLine.objects.filter(reason="Income").count()) == ("2-movement", 3)
    assert_sound(war)


def test_every_task_of_the_tick_acts_once(mail_server, mock_discord, time_machine):
    """TIME-1."""
    assert {each["task"] for each in settings.CELERY_BEAT_SCHEDULE.values()} == PERIODIC
    war = War(timetable={"movement": {"hours": 6}})
    give_addresses(war)
    mock_discord.connect(war)
    time_machine.move_to(timezone.now() + timedelta(hours=7))
    backups = len(shelf.shelved())
    for name in ("tick", "tick", "post", "mail", "backup"):  # news is made once the deadline's work is done
        thrice(partial(current_app.tasks[f"cometfall.{name}"].apply, throw=True))
        drain()
    assert (war.stage, times_logged(war, "reached its deadline")) == ("1-combat", 1)
    assert (len(mock_discord.taken), [len(mail_server.to(each.name)) for each in war.players]) == (1, [1, 1, 1])
    assert len(shelf.shelved()) == backups + shelf.is_in_use()
    assert_sound(war)
