"""What the herald makes news of, for whom, and how often."""

# ruff: noqa: F811

import re
from datetime import UTC, datetime, timedelta

import pytest

from accounts.models import User
from campaign import prompts
from campaign.models import Computer
from campaign.models.news import Notice
from campaign.work import drain
from rulebook.deals import Land
from rulebook.steps import Question
from tests.campaign.news.post import give_addresses, mail_server, mock_discord, send_outbox, twice_at_once  # noqa: F401
from tests.club import client_of
from tests.journeys.crawling import in_battle
from tests.scenarios.ambushes import Ambushes
from tests.war import War
from turns.clock import adjusting, keeping
from turns.clock.firing import fire_deadlines
from turns.deals import dealing
from turns.ending import end_by_word
from turns.herald import stuck
from turns.herald.rounds import make_rounds

MONDAY = datetime(2027, 3, 29, 12, tzinfo=UTC)
THURSDAYS = {"zone": "Europe/London", "movement": {"weekday": 3, "at": "20:00"}}
DUE = datetime(2027, 4, 1, 19, tzinfo=UTC)


def news():
    """What one round adds, by reader."""
    known = list(Notice.objects.values_list("pk", flat=True))
    make_rounds()
    added = {}
    for notice in Notice.objects.exclude(pk__in=known):
        added.setdefault(notice.user.username, []).append(notice.text)
    return added


def reminded():
    return list(Notice.objects.filter(text__contains="closes soon").values_list("user__username", flat=True))


@pytest.mark.django_db(transaction=True)
def test_two_rounds_at_once_give_one_reminder_and_only_to_the_player_still_to_move(
    mail_server, mock_discord, time_machine
):
    """TIME-1"""
    time_machine.move_to(MONDAY, tick=False)
    war = War(timetable=THURSDAYS)
    give_addresses(war)
    User.objects.filter(username="Karl").update(zone="America/New_York")
    mock_discord.connect(war)
    war.ready(war.ilse)
    war.ready(war.otto)
    for moment in (MONDAY, DUE - timedelta(hours=24, seconds=1), DUE - timedelta(hours=24), DUE - timedelta(hours=2)):
        time_machine.move_to(moment, tick=False)
        twice_at_once(make_rounds)
        twice_at_once(send_outbox)
        assert reminded() == (["Karl"] if moment >= DUE - timedelta(hours=24) else [])
    assert [len(mail_server.to(name)) for name in ("Ilse", "Otto", "Karl")] == [1, 1, 2]
    assert "Thursday 1 April, 20:00 BST" in mail_server.to("Ilse")[0].get_content()
    reminder = mail_server.to("Karl")[1].get_content()
    assert "Thursday 1 April, 15:00 EDT" in reminder
    assert "your forces hold their ground" in reminder
    assert f"http://testserver{war.campaign.get_absolute_url()}" in reminder
    assert "Thursday 1 April, 15:00 EDT" in client_of(war.karl).get(war.url("news:inbox")).text
    assert mock_discord.text.count("closes soon") == mock_discord.text.count("Turn 1 began") == 1
    assert mock_discord.text.count(f"<t:{int(DUE.timestamp())}:F>") == 2


def test_a_new_deadline_has_a_reminder_of_its_own_and_a_short_pause_has_none(
    db, time_machine, django_assert_num_queries
):
    """TIME-1, TIME-4"""
    time_machine.move_to(MONDAY, tick=False)
    war = War(timetable=THURSDAYS | {"combat": {"hours": 4}}, movement="sealed")
    war.ready(war.ilse)
    war.ready(war.otto)

    def organiser(act, *arguments):
        with war.op() as op:
            act(op, *arguments)
        return news().get("Karl")

    make_rounds()
    with django_assert_num_queries(1):
        make_rounds()
    time_machine.move_to(DUE - timedelta(hours=20), tick=False)
    assert news() == {"Karl": ["Movement of turn 1 closes soon, and still waits on you."]}
    with django_assert_num_queries(1):
        make_rounds()
    assert organiser(adjusting.pause) == ["Movement of turn 1 is open, with the clock paused."]
    time_machine.shift(600)
    moved = ["Movement of turn 1 has a new deadline."]
    assert organiser(adjusting.resume) == moved
    time_machine.shift(timedelta(hours=15))
    assert news() == {}

    due, later = keeping.due(war.campaign, war.campaign.current_turn()), DUE + timedelta(days=7)
    for to, was in ((later, due), (due, later), (later, due)):
        assert organiser(adjusting.move, to, was) == moved
    time_machine.move_to(later - timedelta(hours=24), tick=False)
    make_rounds()
    assert reminded() == ["Karl", "Karl"]
    war.ready(war.karl)
    assert news() == {"Greta": ["Movement of turn 1 waits on nobody. You can close it."]}
    assert [each.due for each in Notice.objects.filter(user=war.karl.user, lapsed=False, due__isnull=False)] == [later]

    # A phase shorter than the notice is reminded of half way, and a deadline that cannot close it calls the organiser.
    in_battle(war).play_skirmish()
    make_rounds()
    time_machine.shift(timedelta(hours=2, seconds=-1))
    assert news() == {}
    time_machine.shift(1)
    assert set(news()) == {"Ilse", "Otto"}
    time_machine.shift(timedelta(hours=2))
    fire_deadlines()
    drain()
    assert news()["Greta"] == ["Combat of turn 1 is past its deadline, and cannot close without you."]


def test_a_turn_brings_each_person_what_is_theirs_once(db):
    war = War()
    assert news()["Ilse"] == ["You gained Mill Lane.", "Movement of turn 1 is open."]
    in_battle(war)
    war.play_skirmish()
    told = news()
    assert told["Greta"] == ["Combat of turn 1 is open."]
    assert [name for name, texts in told.items() if "Play the battle for Rook Alley" in str(texts)] == ["Ilse", "Otto"]

    war.fight(winner=war.otto)
    told = news()
    for name in ("Ilse", "Otto"):
        assert told[name][0].startswith("The battle for Rook Alley is over.")
        assert sum("to roll or choose" in text for text in told[name]) == 1
    assert "Karl" not in told
    assert Notice.objects.get(user=war.ilse.user, text__startswith="Play the").lapsed
    with war.op(war.ilse) as op:
        prompts.answer_roll(op, war.open_prompt(war.ilse), "4 4")  # POST-2: a full recovery
    drain()
    assert news() == {}

    war.answer_prompts()
    with war.op() as op:
        op.change_many((each, {"answer": "Done"}) for each in prompts.unanswered(op.campaign))
    war.close()
    assert "You gained Rook Alley." in news()["Otto"]
    war.give(war.ilse, 6)
    make_rounds()
    with war.op(war.otto) as op:
        asked = Land(giver=war.ilse.key, taker=war.otto.key, territory="006", name="North Quay")
        dealing.offer(op, op.player, op.reload(war.ilse), [asked], "Hand it over.")
        prompts.ask(op, war.otto, Question("doubt", "ruling", "Is it so?"), key="doubt")
    assert news() == {"Ilse": ["Otto has offered you a deal."], "Greta": ["A ruling for Otto waits on you."]}

    war.give(war.karl, 2)
    assert news() == {"Otto": ["You lost Rook Alley."], "Karl": ["You gained Rook Alley."]}
    with war.op() as op:
        op.change(war.karl, computer=Computer.SENSIBLE)
    drain()
    assert news()["Karl"] == ["The computer is playing your seat. Take it back whenever you like."]
    with war.op() as op:
        end_by_word(op, [war.otto.key], "It is late.")
    verdict = f"The campaign is over. {war.campaign.verdict}"
    assert news() == {name: [verdict] for name in ("Greta", "Ilse", "Otto", "Karl")}
    calls = Notice.objects.exclude(lasts="always").exclude(key__startswith="operation/").exclude(key="end")
    assert not calls.filter(lapsed=False)


def test_no_news_names_an_ambusher_or_what_is_in_a_container_before_the_reveal(db, mail_server, mock_discord):
    """AMB-1, AMB-2"""
    game = Ambushes()
    club = game.club
    give_addresses(club)
    make_rounds()
    mock_discord.connect(club)
    game.declare(game.otto, game.ilse)
    with club.op() as op:
        op.log("Otto hid 137 gc.", secret_to=[game.otto], headline=True)
    assert news() == {}
    game.close()
    make_rounds()
    send_outbox()
    [letter] = mail_server.to("Ilse")
    page = client_of(game.ilse).get(club.url("news:inbox")).text
    for text in (letter.get_content(), mock_discord.text, page.partition('id="inbox"')[2].partition("</section>")[0]):
        assert "has been ambushed" in text
        assert not re.search(r"Wolves|Otto|137 gc|Heirloom", text)
    assert list(Notice.objects.filter(text__contains="ambush").values_list("user__username", flat=True)) == ["Ilse"]

    game.choose()
    make_rounds()
    send_outbox()
    assert "the ambushers showed themselves" in mock_discord.text
    assert not re.search("137 gc|Heirloom", mock_discord.text + str(list(Notice.objects.values_list("text"))))


def test_a_long_history_is_no_flood_and_a_fault_loses_no_news(club, mock_discord, monkeypatch):
    mock_discord.connect(club)
    for turn, count in ((1, 3), (5, 100)):
        club.set_turn(turn)
        with club.op() as op:
            for number in range(count):
                op.log(f"Deed {turn}-{number}.", headline=True)
    with monkeypatch.context() as broken:
        broken.setattr(stuck, "notices", lambda scene: 1 / 0)
        assert news() == {}
    assert news()["Ilse"] == ["Movement of turn 5 is open."]
    send_outbox()
    assert "The chronicle has 60 earlier headlines." in mock_discord.text
    assert re.findall(r"Deed (\S+)\.", mock_discord.text) == [f"5-{number}" for number in range(60, 100)]
