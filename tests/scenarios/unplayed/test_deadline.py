from dataclasses import replace

import pytest

from rulebook.timetable import Absence
from scenarios import battles, choosing, friendlies
from scenarios.unplayed import stances
from tests.club import Club
from tests.scenarios.fights import ILSE_WINS, Fight
from tests.scenarios.sieges import text_of, undo_back_to
from tests.scenarios.unplayed.idling import deadline

OTTO_WINS = replace(ILSE_WINS, winner=2)


def result(fight):
    now = fight.now
    return now.battle.ending, now.winner and now.winner.player.name, len(now.post_battles)


@pytest.mark.parametrize(
    ("setting", "expected"),
    [("draw", ("unplayed", None, 0)), ("defender", ("unplayed", "Ilse", 0)), ("organiser", ("", None, 0))],
)
def test_an_unplayed_battle_goes_by_the_setting(db, setting, expected):
    """IDLE-9."""
    fight = Fight(Club(unplayed=setting)).open()
    deadline(fight.club)
    assert result(fight) == expected


@pytest.mark.parametrize(("has_map", "ending"), [(True, "lapsed"), (False, "simulated")])
def test_a_friendly_is_simulated_only_where_there_is_no_map(db, has_map, ending):
    """IDLE-9."""
    fight = Fight(Club(unplayed="simulate", has_map=has_map))
    with fight.club.op() as op:
        offer = friendlies.propose(op, fight.rosters[fight.ilse], [fight.rosters[fight.otto]])
        fight.battle = friendlies.accept(op, offer.number, fight.otto)
    deadline(fight.club)
    assert fight.now.battle.ending == ending


def test_whoever_turned_up_wins_a_forfeit(db):
    """IDLE-5: nobody is a draw, one is a win, and those who all turned up are simulated."""
    fight = Fight(Club(unplayed="forfeit"))
    fight.open(attackers=[fight.otto, fight.karl])
    assert "I am ready to play" in text_of(fight.otto, fight.url("battle"))
    assert [each.action for each in battles.todo(fight.otto)] == ["Offer to play"]

    def with_ready(*players):
        before = fight.club.campaign.revision
        for player in players:
            fight.do(player, stances.say_ready, player)
        deadline(fight.club)
        found = result(fight), [party.player.name for party in fight.now.playing]
        undo_back_to(fight.club, before)
        return found

    assert with_ready()[0] == ("unplayed", None, 0)
    assert with_ready(fight.otto)[0] == ("forfeited", "Otto", 1)
    (ending, _, sequences), playing = with_ready(fight.otto, fight.karl)
    assert (ending, sequences, playing) == ("simulated", 2, ["Otto", "Karl"])


def test_loose_sheets_are_settled(fight):
    """IDLE-8: an unconfirmed sheet stands, a disputed win is nobody's, and an outdated sheet keeps its winner."""
    fight.open().file(fight.ilse, ILSE_WINS)
    club = fight.club
    for meanwhile, expected in [
        (lambda: None, ("stood", "Ilse", 2)),
        (lambda: fight.file(fight.otto, OTTO_WINS), ("contested", None, 2)),
        (lambda: fight.do(None, choosing.change_scenario, "occupy", "Misread."), ("contested", "Ilse", 2)),
    ]:
        before = club.campaign.revision
        meanwhile()
        deadline(club)
        assert result(fight) == expected
        assert fight.now.report.casualties == ILSE_WINS.casualties
        assert fight.now.standing in text_of(club.organiser, fight.url("battle"))
        undo_back_to(club, before)


def test_most_sheets_outweigh_one(fight):
    """IDLE-8."""
    fight.open(attackers=[fight.otto, fight.karl])
    for player, sheet in [(fight.otto, OTTO_WINS), (fight.ilse, ILSE_WINS), (fight.karl, ILSE_WINS)]:
        fight.file(player, sheet)
    deadline(fight.club)
    assert result(fight) == ("stood", "Ilse", 3)


def test_sheets_can_be_left_to_the_organiser(db):
    """IDLE-8."""
    fight = Fight(Club(unplayed="simulate", absence=Absence(sheets="organiser"))).open()
    fight.file(fight.ilse, ILSE_WINS)
    deadline(fight.club)
    assert not fight.now.settled


def test_the_organiser_calls_a_forfeit(fight):
    """IDLE-5."""
    fight.open()
    url, organiser, typed = fight.url("battle"), fight.club.organiser, {"do": "forfeit", "reason": "Three no-shows"}
    assert fight.post(fight.otto, url, typed | {"present": "2"}).status_code == 403
    refused = fight.post(organiser, url, typed | {"present": ["1", "2"]}).text
    assert "and a side that did not" in refused
    assert 'value="Three no-shows"' in refused
    fight.post(organiser, url, typed | {"present": "2"})
    assert result(fight) == ("forfeited", "Otto", 1)
    assert battles.winners(fight.turn) == {4: fight.otto}
