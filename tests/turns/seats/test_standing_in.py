import re

from campaign.models import LogEntry, Player
from tests.club import client_of, make_user
from tests.war import War
from turns.models import Readiness
from turns.seats.standing_in import note_silence, take_back
from warbands.rosters import warbands_of


def computers(club):
    return list(Player.objects.filter(campaign=club.campaign).exclude(computer="").values_list("name", flat=True))


def test_empty_seats_are_filled_with_computers_whose_secrets_are_not_read_unnoticed(club):
    """SEAT-1."""
    with club.op() as op:
        op.change(op.campaign, seats=5)
        op.change(club.players[2], user=club.organiser)
    greta = client_of(club.organiser)
    assert client_of(club.players[0]).post(club.url("seats:fill")).status_code == 403
    refused = greta.post(club.url("seats:add-computer"), {"name": "ilse", "list_key": "skaven"})
    assert "a player called ilse" in refused.text and 'value="skaven" selected' in refused.text
    greta.post(club.url("seats:add-computer"), {"name": "Old Grimwald", "list_key": "skaven"})
    greta.post(club.url("seats:fill"))
    assert "All 5 seats are taken" in greta.post(club.url("seats:fill"), follow=True).text
    assert computers(club) == ["Old Grimwald", "Mother Ash"]
    first, _ = warbands_of(club.campaign)
    assert first.list_key == "skaven"
    assert greta.get(club.url("turns:home")).text.count('aria-label="Computer player"') == 2

    assert "Starting gold" not in greta.get(club.url("turns:treasury-of", 4)).text
    greta.post(club.url("campaign:act-for", 4))
    assert "Starting gold" in greta.get(club.url("turns:treasury-of", 4)).text
    headline = LogEntry.objects.filter(headline=True).latest("pk")
    assert headline.text == "Greta took up the seat of Old Grimwald, and can see its secrets."


def test_a_player_goes_away_comes_back_and_leaves_and_the_phase_waits_for_whoever_takes_over(db):
    """SEAT-2, SEAT-4: Otto moves after Ilse, so the computer's orders for him have not been carried out."""
    war = War()
    otto, ready = client_of(war.otto), Readiness.objects.filter(player=war.otto)
    assert client_of(war.ilse).post(war.url("seats:stand-in", 2)).status_code == 403
    otto.post(war.url("seats:stand-in", 2))
    assert ready.exists() and "I am back" in otto.get(war.url("turns:home")).text
    otto.post(war.url("seats:take-back", 2))
    assert (computers(war), ready.exists()) == ([], False)

    otto.post(war.url("campaign:release", 2), {"to": "computer"})
    assert (computers(war), ready.exists()) == (["Otto"], True)
    assert "Otto gave up their seat; the computer plays it." in war.log()
    client_of(make_user("Wolf")).post(f"/seat/{Player.objects.get(seat=2).claim_token}/")
    assert (computers(war), ready.exists()) == ([], False)
    assert "Wolf took over the seat of Otto from the computer." in war.log()

    war.ready(war.ilse)
    ilse = client_of(war.ilse)
    ilse.post(war.url("seats:stand-in", 1))
    ilse.post(war.url("seats:take-back", 1))
    assert Readiness.objects.get(player=war.ilse).moved


def test_a_seat_is_handed_over_by_a_link_that_works_once_and_can_be_cancelled(club):
    """SEAT-4."""
    ilse, wolf = client_of(club.players[0]), client_of(make_user("Wolf"))

    def new_link():
        return re.search(r"/seat/[\w-]+/", ilse.post(club.url("campaign:offer-seat", 1), follow=True).text)[0]

    assert wolf.post(f"/seat/{club.players[0].claim_token}/").status_code == 404
    assert client_of(club.players[1]).post(club.url("campaign:offer-seat", 1)).status_code == 403
    cancelled = new_link()
    ilse.post(club.url("campaign:offer-seat", 1), {"offer": "no"})
    assert wolf.post(cancelled).status_code == 404
    link = new_link()
    wolf.post(link)
    assert ilse.post(link).status_code == 404 and ilse.get(club.url("campaign:players")).status_code == 403
    assert Player.objects.get(seat=1).user.username == "Wolf"


def test_the_computer_stands_in_after_two_silent_turns_in_a_row(club):
    """SEAT-3: a deadline missed twice in one turn counts once, and so does a turn after coming back."""
    ilse, otto, _ = club.players

    def silence(turn, *players):
        club.set_turn(turn)
        with club.op() as op:
            note_silence(op, list(players))
        return computers(club)

    assert silence(1, ilse, otto) == silence(1, ilse, otto) == []
    assert silence(2, ilse) == silence(3, otto) == ["Ilse"]
    with club.op(ilse) as op:
        take_back(op, ilse)
    assert silence(3, ilse) == []
    with club.op() as op:
        op.change(op.campaign, settings=op.campaign.settings | {"absence": {"away_after": None}})
    assert silence(4, ilse, otto) == []
