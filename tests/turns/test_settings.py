import pytest

from campaign.models import Campaign, Status
from rulebook.settings import Settings
from scenarios.models import Battle
from territories.models import Territory
from territories.rulings import mark_key
from tests.club import client_of, make_user
from tests.journeys.crawling import crawl
from tests.turns.test_pages import NEW, as_shown
from tests.war import Muster, War
from turns import starting
from turns.describing import OPTIONAL

pytestmark = pytest.mark.django_db


def change(war, **altered):
    organiser, url = client_of(war.organiser), war.url("turns:change-settings")
    assert organiser.post(url, as_shown(organiser, url) | altered).status_code == 303


def test_the_organiser_can_change_every_setting():
    """TER-1, TER-4, ENH-1, DEF-8, WAR-5, MOV-6, MOV-7, COM-6, DIP-3, VIC-1, SCN-1, SCN-4."""
    muster = Muster()
    table = max(muster.campaign.ruleset.library.tables, key=lambda key: key != "core")
    plain = {"movement": "sealed", "pinning": True, "homes": "draft", "starting_territories": 2, "starting_fund": 7}
    plain |= {"flight_ratio": 4, "skittish_flight_ratio": 3, "warband_price": 200, "most_warbands": 3}
    plain |= {"deals_need_approval": True, "unplayed": "draw", "friendlies": "nobody", "friendlies_a_turn": 2}
    plain |= {"scenario_table": table, "dice": "real", "rescue": False}
    plain |= {name: True for name in OPTIONAL if name != "rescue"}
    change(muster, **plain, **{"price-tower": 40, "income-park-all": 4, "turns": 6})
    now, usual = muster.campaign.settings, Settings().model_dump()
    assert plain.items() <= now.items()
    assert (now["enhancement_prices"], now["income"]["park"]["income"], now["victory"]["turns"]) == (
        {"tower": 40},
        4,
        6,
    )
    elsewhere = {"timetable", "absence", "has_map", "wheel_of_time", "wheel", "mayhem"}
    assert {name for name in now if now[name] == usual[name]} == elsewhere


def test_a_house_flight_ratio_is_played(war):
    """DEF-8: twelve are not four times four."""
    change(war, flight_ratio=4)
    war.give(war.otto, 2)
    war.station(war.otto, 2, "zombie", 4)
    war.order(war.ilse, 2)
    war.close()
    assert Battle.objects.count() == 1


@pytest.mark.parametrize(("unplayed", "winners"), [("draw", []), ("defender", ["Ilse"])])
def test_an_unplayed_battle_follows_the_setting_with_no_box_to_tick(unplayed, winners):
    """COM-6."""
    war = War(unplayed=unplayed)
    war.order(war.ilse, 2)
    war.order(war.otto, 2)
    war.close(2)
    assert list(Battle.objects.get().sides.filter(won=True).values_list("player__name", flat=True)) == winners


def test_the_standings_show_everybodys_progress_toward_each_victory(war):
    """VIC-1: 40% of nine territories is four."""
    war.give(war.otto, 2, 4)
    with war.op() as op:
        for number in (4, 5):
            mark_key(op, war.territory(number), True)
    change(war, share=40, key_territories="on", last_with_land="on")
    races = client_of(war.ilse).get(war.url("turns:standings")).context["races"]
    assert {race.title: (race.runners[0].player.name, race.runners[0].words) for race in races} == {
        "Key territories": ("Otto", "1 of 2"),
        "Last with land": ("Otto", "3 of 5"),
        "A share of the map": ("Otto", "3 of 4"),
        "Most territories": ("Otto", "3"),
    }
    assert all(len(race.runners) == 3 for race in races)


@pytest.mark.parametrize(("victory", "land"), [({"key_territories": True}, [5]), ({"last_with_land": True}, [1, 9])])
def test_key_territories_and_the_last_land_win(war, victory, land):
    """VIC-1."""
    with war.op() as op:
        mark_key(op, war.territory(5), True)
    change(war, **dict.fromkeys(victory, "on"))
    war.close(5)
    assert war.winners() == []
    war.give(war.otto, *land)
    war.close()
    assert war.winners() == ["Otto"]


def test_a_share_that_somebody_holds_already_is_refused(war):
    """VIC-1: 10% of nine territories is one."""
    organiser, url = client_of(war.organiser), war.url("turns:change-settings")
    assert "would hand the win to Ilse" in organiser.post(url, as_shown(organiser, url) | {"share": 10}).text


def test_a_share_that_everybody_would_start_with_stops_the_start():
    """VIC-1: 30% of nine territories is the three of a quick start."""
    assert "Everybody would start with the 30%" in starting.obstacle(Muster(victory={"share": 30}).campaign).message


def test_an_edited_map_is_rolled_again_only_when_the_organiser_says_to_throw_it_away():
    muster = Muster(generated=True)
    organiser, redraw = client_of(muster.organiser), muster.url("turns:redraw")
    editor = f"{muster.url('editor:map')}?territory=1"
    older = {field.name: field.value() or "" for field in organiser.get(editor).context["forms"]["details"]}
    older |= {"do": "details", "subject": muster.territory(1).pk}
    organiser.post(editor, older | {"is_key": "on"})
    organiser.post(editor, older | {"name": "Club Corner"})
    assert (muster.territory(1).name, muster.territory(1).is_key) == ("Club Corner", True)

    assert "has your own work in it" in organiser.post(redraw, {"seats": 3}, follow=True).text
    assert muster.territory(1).name == "Club Corner"
    organiser.post(redraw, {"seats": 3, "discard": "on"})
    organiser.post(redraw, {"seats": 6})
    assert Territory.objects.count() > 25


def test_a_refused_number_of_players_stays_in_its_box():
    muster = Muster(generated=True)
    organiser, redraw = client_of(muster.organiser), muster.url("turns:redraw")
    for typed, cause in (("99", "drawn for 2 to 24 players"), ("2", "3 players have seats")):
        refused = organiser.post(redraw, {"seats": typed}, follow=True)
        assert cause in refused.text and f'required value="{typed}"' in refused.text
    drawn = organiser.post(redraw, {"seats": 4}, headers={"Referer": refused.redirect_chain[-1][0]}, follow=True)
    assert 'required value="4"' in drawn.text


def test_a_campaign_can_be_created_with_no_map():
    """SCN-4."""
    client_of(make_user("Greta")).post("/new/", NEW | {"start": "no-map"})
    settings = Campaign.objects.get().ruleset.settings
    assert (settings.has_map, settings.friendlies_a_turn, Territory.objects.count()) == (False, None, 0)


def test_with_no_map_turns_have_no_movement_and_the_highest_rating_wins():
    """SCN-4, VIC-1: the ready-made Skaven rate highest."""
    war = War(has_map=False, victory={"turns": 2})
    stages = [war.stage]
    for _ in range(3):
        war.close()
        stages.append(war.stage)
    assert stages == ["1-combat", "1-diplomacy", "2-combat", "2-diplomacy"]
    for reader in (war.organiser, war.ilse):
        assert set(crawl(client_of(reader), war.campaign.get_absolute_url()).values()) == {200}
    change(war, name="No map at all")
    war.close()
    assert (war.campaign.status, war.campaign.verdict) == (
        Status.FINISHED,
        "Karl won the campaign, with the highest rating after 2 turns.",
    )
