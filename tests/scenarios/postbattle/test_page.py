"""The post-battle page."""

import re

import pytest

from campaign import ledger
from campaign.models import Roll
from tests.club import client_of, make_user
from tests.rulebook.postbattle.playing import band, edit
from tests.scenarios.postbattle.table import Table


def seen(who, table):
    response = client_of(who).get(table.url)
    assert response.status_code == 200
    return response.text


def send(who, table, **fields):
    return client_of(who).post(table.url, {"prompt": table.prompt.pk, **fields})


def test_a_player_types_real_dice_and_sees_what_came_of_them(table):
    table.fight(out={2: 1})
    assert "Roll everything for me" in seen(table.player, table)
    assert send(table.player, table, how="typed", dice="2 6").status_code == 303
    page = seen(table.player, table)
    assert "Champion: Chest Wound. Toughness falls to 2." in page
    assert re.search(r'aria-current="step">.*?class="name">\s*(\w+)', page, re.DOTALL)[1] == "Exploration"


def test_impossible_dice_are_refused_and_kept_in_the_field(table):
    table.fight(out={2: 1})
    before = table.prompt
    response = send(table.player, table, how="typed", dice="2 7")
    assert (response.status_code, table.prompt) == (422, before)
    assert "cannot show 7" in response.text
    assert 'value="2 7"' in response.text


def test_the_last_answer_sent_twice_and_again_from_another_tab_pays_once(table):
    table.fight()
    table.answer(123)
    client, sale = client_of(table.player), {"prompt": table.prompt.pk, "option": "1-for-40"}
    replies = [client.post(table.url, sale | {"once": key}) for key in ("a", "a", "b")]
    assert [reply.status_code for reply in replies] == [303, 303, 422]
    assert "answered already" in replies[2].text
    assert table.purse == (40, 1)


def test_the_end_is_a_summary(table):
    table.fight(out={2: 1})
    table.answer(11, 33, 5, "1-for-40")
    summary = seen(table.player, table).partition('id="summary"')[2].partition("</section>")[0]
    assert all(words in summary for words in ("40 gc", "2 shards", "Dead", "Sword", "+1 experience"))


def test_a_rival_watches_but_cannot_answer_or_see_what_the_treasury_holds(table):
    rival = table.club.players[1]
    table.fight()
    table.answer(123)
    page = seen(rival, table)
    assert "Waiting for <b>Ilse</b>" in page
    assert "Sell 2 shards" not in page
    assert send(rival, table, option="none").status_code == 403
    assert client_of(rival).post(f"{table.url}own-dice/").status_code == 403
    assert table.prompt is not None


def test_outsiders_find_nothing(table, client):
    table.fight()
    assert client_of(make_user("Stranger")).get(table.url).status_code == 404
    assert client.get(table.url).status_code == 303
    assert client_of(table.player).get(table.url.replace("/1/1/", "/2/1/")).status_code == 404


def test_an_organiser_answers_for_a_player_and_the_log_says_so(table):
    table.fight()
    assert "Answering for Ilse" in seen(table.club.organiser, table)
    send(table.club.organiser, table, how="app")
    assert Roll.objects.get().operation.log.get().acted_for == "Ilse"


def test_an_organiser_who_plays_must_openly_act_for_a_rival_to_see_the_choices(table):
    with table.club.op() as op:
        op.change(table.club.players[2], user=table.club.organiser)
    table.fight()
    table.answer(123)
    page = seen(table.club.organiser, table)
    assert "Act for Ilse" in page
    assert "Sell 2 shards" not in page


def test_only_an_organiser_rules_and_everyone_sees_the_ruling(table):
    table.fight(prizes=({"name": "Loot", "for_organiser": "A chest."},))
    ruling = {"prompt": table.ruling.pk, "words": "It was empty."}
    assert "Awaiting a ruling" in seen(table.player, table)
    assert "Awaiting your ruling" in client_of(table.club.organiser).get(table.club.url("scenarios:sheets")).text
    assert client_of(table.player).post(table.url, ruling).status_code == 403
    assert client_of(table.club.organiser).post(table.url, ruling).status_code == 303
    assert "It was empty." in seen(table.club.players[1], table)


@pytest.mark.parametrize("reader", ["player", "rival", "organiser"])
def test_every_link_shown_works_for_its_reader(table, reader):
    who = {"player": table.player, "rival": table.club.players[1], "organiser": table.club.organiser}[reader]
    table.fight(out={2: 1}, prizes=({"name": "Loot", "for_organiser": "A chest."},))
    table.answer(41, 12)
    links = set(re.findall(r'<a [^>]*href="(/[^"]*)"', seen(who, table).partition("<main")[2].partition("</main")[0]))
    assert (table.ruling.url in links) == (reader == "organiser")
    client = client_of(who)
    assert {link: client.get(link, follow=True).status_code for link in links} == dict.fromkeys(links, 200)


def test_a_player_can_take_the_dice_back_from_the_app(table):
    table.correct(edit(table.roster, 2, experience=10))
    table.fight()
    table.answer(34)
    with table.club.op() as op:
        op.change(table.post_battle.sequence, auto_roll=True)
    assert "Ask me before each roll" in seen(table.player, table)
    client_of(table.player).post(f"{table.url}own-dice/")
    table.answer("WS")
    assert table.prompt.dice == "3D6"


def test_what_was_undone_is_left_out(table):
    table.fight(out={2: 1})
    revision = table.club.campaign.revision
    table.answer(26)
    table.undo_back_to(revision)
    assert "Chest Wound" not in seen(table.player, table)


def test_a_failed_step_says_what_to_do(table, monkeypatch):
    monkeypatch.setattr(ledger, "enter", lambda *args, **kwargs: 1 / 0)
    table.fight(gold=5)
    assert "an organiser can have it tried again" in seen(table.player, table)


def test_names_stay_text(table):
    table.correct(edit(table.roster, 2, name="<i>Otto</i>"))
    table.fight(out={2: 1})
    table.answer(65, 4)
    page = seen(table.player, table)
    assert "&lt;i&gt;Otto" in page
    assert "<i>Otto" not in page


def test_a_death_is_shown_first_however_much_was_rolled_with_it(table):
    """POST-2: the death is the fifth line of one answer, and the page has room for three."""
    table.fight(out={1: 1, 4: 3})
    with table.club.op(table.player) as op:
        topic = table.post_battle.sequence.topic
        op.log("Roll for the Warriors.", "POST-2", dice=[op.roll("3D6", "a", "4 4 4")], topic=topic)
        for text in ("Nobody dies.", "The Champion recovers.", "The Youngblood recovers."):
            op.log(text, "POST-2", topic=topic, signed=False)
        op.log("The Captain is dead.", "POST-2", topic=topic, signed=False, headline=True)
    assert "The Captain is dead." in seen(table.player, table).partition('id="question"')[0]


def test_a_captive_stays_on_the_organisers_page_until_his_status_is_set(table):
    """POST-2: 61 is Captured."""
    table.fight(out={2: 1})
    table.answer(61)
    organiser, desk = client_of(table.club.organiser), table.club.url("turns:organise")
    assert "Still held captive" in organiser.get(desk).text
    table.correct(edit(table.roster, 2, status="active"))
    assert "Still held captive" not in organiser.get(desk).text


def test_the_reckoning_opens_with_a_collapse_and_the_history_names_the_injury(club):
    """POST-3"""
    table = Table(club, band("undead", "vampire", ("zombie", 2)))
    table.fight(out={1: 1})
    table.answer(11)
    page = client_of(table.player).get(table.url).text
    assert "The Lost is no more" in page
    assert "Found a new warband" in page
    assert "Injury roll: Dead." in client_of(table.player).get(club.url("warbands:warrior", 1, 1, 1)).text
