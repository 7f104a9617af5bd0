"""GAME-2: the app's offers of friendlies."""

import pytest

from campaign.work import drain
from rulebook.refusal import Refusal
from scenarios import battles, friendlies, matchmaking, results
from scenarios.dates import attendance
from scenarios.engagements import engagements
from scenarios.models import Battle
from tests.club import Club, client_of
from tests.scenarios.fights import ILSE_WINS, Fight
from tests.scenarios.sieges import text_of
from tests.war import War

pytestmark = pytest.mark.django_db


def on_offer(club):
    return sorted([roster.player.name for roster in offer.rosters] for offer in friendlies.offers(club.campaign))


def answer(club, verb, player):
    (offer,) = (each for each in friendlies.offers(club.campaign) if each.invitation_of(player))
    with club.op(player) as op:
        verb(op, offer.challenge.number, player)
    drain()


def pair(club):
    with club.op() as op:
        matchmaking.pair_the_idle(op)


def test_an_offer_is_on_the_home_page_holds_nothing_up_and_opens_with_a_tap_each():
    war = War()
    war.close()
    home, (offer,) = war.campaign.get_absolute_url(), friendlies.offers(war.campaign)
    assert on_offer(war) == [["Ilse", "Otto", "Karl"]]
    assert battles.holdups(war.campaign.current_turn()) == []
    assert [each.url for each in attendance.awaiting(war.karl)] == [home]

    def tap(player, verb):
        url = war.url("scenarios:friendly-answer", offer.challenge.number, player.seat)
        return client_of(player).post(url, {"do": verb}, HTTP_REFERER=f"http://testserver{home}").url

    assert war.url("scenarios:friendly-answer", offer.challenge.number, 1) in text_of(war.ilse, home)
    assert tap(war.ilse, "accept") == home
    with pytest.raises(Refusal, match="Only two who have accepted"):
        answer(war, friendlies.begin_without, war.ilse)
    tap(war.otto, "accept")
    assert tap(war.otto, "begin") == Battle.objects.get().get_absolute_url()
    assert [party.player for party in engagements(war.campaign)[0].parties] == [war.ilse, war.otto]
    assert on_offer(war) == []


def test_those_who_say_no_are_left_alone_and_their_partners_are_paired_again():
    """Ratings: Ilse, Wolf and Anna 81, Otto 141, Karl 191."""
    club = Club(names=("Ilse", "Otto", "Karl", "Wolf", "Anna"))
    fight, wolf = Fight(club), club.players[3]
    with club.op() as op:
        op.change(club.players[4], computer="sensible", user=None)
    pair(club)
    assert on_offer(club) == [["Ilse", "Wolf"], ["Otto", "Karl"]]
    answer(club, friendlies.decline, wolf)
    assert on_offer(club) == [["Ilse", "Anna"], ["Otto", "Karl"]]
    with club.op(fight.karl) as op:
        matchmaking.heed_readiness(op, op.turn, fight.karl, True)
    drain()
    assert on_offer(club) == [["Ilse", "Anna"]]
    with club.op(fight.karl) as op:
        matchmaking.heed_readiness(op, op.turn, fight.karl, False)
    assert on_offer(club) == [["Ilse", "Anna"], ["Otto", "Karl"]]

    answer(club, friendlies.accept, fight.ilse)  # the computer has accepted by itself
    with club.op(fight.ilse) as op:
        results.call_off(op, Battle.objects.get(), fight.ilse)
    pair(club)
    assert on_offer(club) == [["Otto", "Karl"]]


def test_a_game_for_three_goes_ahead_when_one_declines(fight):
    pair(fight.club)
    answer(fight.club, friendlies.accept, fight.otto)
    answer(fight.club, friendlies.accept, fight.karl)
    answer(fight.club, friendlies.decline, fight.ilse)
    assert [party.player for party in engagements(fight.club.campaign)[0].parties] == [fight.otto, fight.karl]


def test_last_turns_opponents_are_kept_apart():
    """Ilse and Wolf have the same rating."""
    club = Club(names=("Ilse", "Otto", "Karl", "Wolf"))
    fight = Fight(club).open(attackers=[club.players[3]])
    pair(club)
    assert on_offer(club) == [["Otto", "Karl"]]
    fight.do(None, results.award, None, "Snow.")
    with club.op() as op:
        friendlies.lapse_offers(op)
    club.set_turn(2, "combat")
    pair(club)
    assert len(on_offer(club)) == 2
    assert ["Ilse", "Wolf"] not in on_offer(club)


def test_where_anybody_may_play_the_one_left_over_meets_the_first_to_finish():
    club = Club(friendlies="anybody")
    fight = Fight(club).open()
    pair(club)
    assert on_offer(club) == []
    fight.file(fight.ilse, ILSE_WINS)
    fight.file(fight.otto, ILSE_WINS)
    War.answer_prompts(club)
    assert ["Karl" in names for names in on_offer(club)] == [True]
