"""SCN-4: games off the map."""

import pytest

from campaign.models.news import Notice
from campaign.work import drain
from rulebook.refusal import Refusal
from rulebook.scenarios.report import Report
from scenarios import battles, friendlies, results, sheets
from scenarios.engagements import engagements
from scenarios.models import Battle, Challenge
from territories.models import Force
from tests.club import client_of
from tests.scenarios.sieges import ALLEY, Siege, text_of, undo_back_to
from tests.war import War
from turns.herald.rounds import make_rounds
from warbands.models import Roster

pytestmark = pytest.mark.django_db


def band(player):
    return Roster.objects.get(player=player, number=1)


def offer(war, player, *rivals):
    with war.op(player) as op:
        return friendlies.propose(op, band(player), [band(rival) for rival in rivals]).number


def answer(war, verb, number, player):
    with war.op(player) as op:
        return verb(op, number, player)


def agree(war, player, rival):
    return answer(war, friendlies.accept, offer(war, player, rival), rival)


@pytest.fixture
def peace():
    war = War()
    war.close()
    return war


def test_a_friendly_is_offered_and_accepted_on_its_page_and_moves_no_territory(peace):
    owners, url = peace.owners(), peace.url("scenarios:friendly")
    refused = client_of(peace.ilse).post(url, {"warband": band(peace.ilse).key})
    assert "Choose at least one" in refused.text
    client_of(peace.ilse).post(url, {"warband": band(peace.ilse).key, "against": [band(peace.otto).key]})
    assert [(each.action, each.url) for each in battles.todo(peace.otto)] == [("Answer the offer", url)]
    assert battles.todo(peace.ilse) == battles.todo(peace.karl) == []
    assert "Accept for Otto" in text_of(peace.organiser, url)

    reply = peace.url("scenarios:friendly-answer", Challenge.objects.get(arranged=False).number, 2)
    assert client_of(peace.karl).post(reply, {"do": "accept"}).status_code == 403
    assert client_of(peace.otto).post(reply, {"do": "accept"}).url == Battle.objects.get().get_absolute_url()
    peace.fight(peace.ilse)
    with pytest.raises(Refusal, match="post-battle sequence"):
        peace.close()
    peace.answer_prompts()
    assert any("explored with a total" in line for line in peace.log())
    with pytest.raises(Refusal, match="1 friendly that a turn allows"):
        offer(peace, peace.karl, peace.ilse)
    peace.close()
    assert peace.owners() == owners
    assert "arranged during Combat" in text_of(peace.ilse, url)


def test_a_multi_player_friendly_opens_when_all_accept_and_falls_when_one_declines(peace):
    number = offer(peace, peace.ilse, peace.otto, peace.karl)
    assert answer(peace, friendlies.accept, number, peace.otto) is None
    with pytest.raises(Refusal, match="Only Ilse"):
        answer(peace, friendlies.withdraw, number, peace.otto)
    with pytest.raises(Refusal, match="not invited"):
        answer(peace, friendlies.accept, number, peace.ilse)
    revision = peace.campaign.revision
    answer(peace, friendlies.decline, number, peace.karl)
    with pytest.raises(Refusal, match="no longer open"):
        answer(peace, friendlies.accept, number, peace.karl)
    undo_back_to(peace, revision)
    assert answer(peace, friendlies.accept, number, peace.karl).sides.count() == 3
    undo_back_to(peace, revision)
    answer(peace, friendlies.withdraw, number, peace.ilse)
    assert not Battle.objects.exists()
    assert not Challenge.objects.exists()


def test_taking_up_one_offer_ends_the_others_and_a_game_called_off_does_not_count(peace):
    offer(peace, peace.karl, peace.otto)
    with pytest.raises(Refusal, match="on offer already"):
        offer(peace, peace.otto, peace.karl)
    battle = agree(peace, peace.ilse, peace.otto)
    assert friendlies.offers(peace.campaign) == []
    with pytest.raises(Refusal, match="nothing at stake"), peace.op(peace.otto) as op:
        results.concede(op, battle, peace.otto)
    client_of(peace.otto).post(peace.url("scenarios:call-off", battle.number, 2))
    assert "It was never played" in text_of(peace.ilse, battle.get_absolute_url())
    assert agree(peace, peace.karl, peace.otto)


def test_offers_and_unplayed_friendlies_lapse_and_hold_nothing_up(peace):
    agree(peace, peace.ilse, peace.otto)
    turn = peace.campaign.current_turn()
    assert battles.holdups(turn) == []
    assert not any(awaited for _, awaited in battles.progress(turn).values())
    desk = " ".join(client_of(peace.organiser).get(peace.url("turns:organise")).text.split())
    assert "Ilse and Otto have a friendly to play" in desk
    assert "The friendly between Ilse and Otto has not been played, and lapses" in desk
    peace.close()
    assert (Battle.objects.get().ending, battles.todo(peace.ilse)) == ("lapsed", [])
    make_rounds()
    told = Notice.objects.filter(text__endswith="lapsed, unplayed, when Combat closed.")
    assert sorted(each.user.username for each in told) == ["Ilse", "Otto"]
    peace.close(2)
    offer(peace, peace.ilse, peace.otto)
    peace.close()
    assert not Challenge.objects.exists()


def test_a_friendly_with_a_sheet_must_be_settled(peace):
    agree(peace, peace.ilse, peace.otto)
    battle = peace.play_skirmish()
    with peace.op(peace.ilse) as op:
        sheets.file_sheet(op, battle, peace.ilse, Report(1))
    with pytest.raises(Refusal, match="too late to call it off"), peace.op(peace.otto) as op:
        results.call_off(op, battle, peace.otto)
    with pytest.raises(Refusal, match="has no result"):
        peace.close()


@pytest.mark.parametrize(("setting", "cause"), [("unengaged", "The map gave"), ("nobody", "has no friendlies")])
def test_the_setting_says_who_may_play(setting, cause):
    war = Siege(friendlies=setting)
    war.order(war.ilse, ALLEY)
    war.attack()
    with pytest.raises(Refusal, match=cause):
        offer(war, war.karl, war.ilse)
    assert cause in text_of(war.karl, war.url("scenarios:friendly"))


def test_a_warband_finishes_one_game_before_it_agrees_to_another():
    war = Siege(friendlies="anybody")
    war.order(war.ilse, ALLEY)
    war.attack()
    with pytest.raises(Refusal, match="no result yet"):
        offer(war, war.karl, war.ilse)
    war.play(ALLEY, war.ilse)
    with pytest.raises(Refusal, match="not finished the post-battle"):
        offer(war, war.karl, war.ilse)
    war.answer_prompts()
    assert agree(war, war.karl, war.ilse)


def test_a_hero_who_is_lent_misses_the_friendly():
    """WAR-3"""
    war = Siege()
    war.close()
    agree(war, war.ilse, war.otto)
    war.lend(2)
    assert [each.number for each in engagements(war.campaign)[0].party(war.ilse).lineup.absent] == [2]
    war.fight(war.otto)
    war.answer_prompts()
    assert battles.holdups(war.campaign.current_turn()) == []


def test_a_campaign_with_no_map_plays_as_many_as_it_likes():
    war = War(has_map=False, friendlies_a_turn=None)
    drain()
    for _ in range(2):
        battle = agree(war, war.ilse, war.otto)
        war.fight(war.ilse)
        war.answer_prompts()
    assert not Force.objects.exists()
    assert "Won by" in text_of(war.karl, battle.get_absolute_url())
    assert "See the offers" in text_of(war.karl, war.url("scenarios:battles"))
    war.close()
    assert war.stage.endswith("diplomacy")
