import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaign.models import Campaign, LogEntry, Player
from campaign.work import drain
from rulebook.refusal import Refusal
from rulebook.scenarios.report import Report
from scenarios.models import Battle
from scenarios.sheets import file_sheet
from territories.mapping import draw_city
from territories.models import Territory
from territories.rulings import mark_key
from tests.club import Club, client_of, make_user
from tests.war import Muster
from turns import starting
from turns.models import Order
from warbands.founding import found_ready_made

NEW = {"name": "Ashes", "seats": "4", "turns": "10", "movement": "in-order", "homes": "fair-draw", "once": "k"}
NEW |= {"start": "quick-start"}


def as_shown(client, url):
    form = client.get(url).context["form"]
    return {field.name: value for field in form if (value := field.value()) is not None and value is not False}


def send_orders(war, who, seat=1, **fields):
    sent = {"seat": seat, "stage": war.stage, "to-1": "", "fallback-1": ""} | fields
    return client_of(who).post(war.url("turns:home"), sent)


@pytest.mark.django_db
def test_one_short_form_sent_twice_makes_one_campaign_with_a_map():
    client = client_of(make_user("Greta"))
    replies = [client.post("/new/", NEW | {"plays": "on"}) for _ in range(2)]
    assert [reply.url for reply in replies] == [Campaign.objects.get().get_absolute_url()] * 2
    assert Player.objects.get().name == "Greta"
    assert 18 <= Territory.objects.count() <= 22
    assert set(Territory.objects.values_list("kind", flat=True)) == {
        "urban",
        "riverfront",
        "park",
        "necropolis",
        "tainted",
    }


@pytest.mark.django_db
def test_the_map_can_be_rolled_again_for_more_players():
    client = client_of(make_user("Greta"))
    home = client.post("/new/", NEW).url
    client.post(f"{home}organise/redraw/", {"seats": "8"})
    assert 36 <= Territory.objects.count() <= 44
    assert (
        "A map is drawn for 2 to 24 players" in client.post(f"{home}organise/redraw/", {"seats": "x"}, follow=True).text
    )


def test_the_order_form_offers_walks_and_voyages(war):
    """MOV-2, MOV-3, TER-1."""
    page = client_of(war.karl).get(war.url("turns:home")).text
    for offer in ("The Pit: take, +6 gc", "Salt Wharf: take, +8 gc", "North Quay: by river, take, +8 gc"):
        assert offer in page
    assert "Bone Yard: take" not in page


def test_an_illegal_order_names_its_cause_keeps_the_choice_and_changes_nothing(war):
    """MOV-2."""
    revision = war.campaign.revision
    reply = send_orders(war, war.ilse, **{"to-1": "2", "fallback-1": "4", "ready": "yes"})
    assert (reply.status_code, war.campaign.revision, Order.objects.count()) == (422, revision, 0)
    assert "Bone Yard does not border Mill Lane." in reply.text and "/rules/MOV-2/" in reply.text
    assert '<option value="2" selected>' in reply.text and '<option value="4" selected>' in reply.text


def test_orders_from_a_page_of_the_turn_before_are_refused(war):
    """TRN-2."""
    war.close(3)
    reply = send_orders(war, war.ilse, stage="1-movement", **{"to-1": "2"})
    assert "it is now in turn 2, Movement" in reply.text
    assert not Order.objects.exists()


def test_closing_a_phase_twice_or_from_a_second_tab_closes_one_phase(war):
    """TRN-2."""
    organiser, url = client_of(war.organiser), war.url("turns:close-phase")
    for key in ("first tab", "first tab", "second tab"):
        reply = organiser.post(url, {"once": key, "stage": "1-movement"}, follow=True)
        assert war.stage == "1-combat"
        assert ("has moved on" in reply.text) == (key == "second tab")


def test_nobody_orders_or_readies_anothers_warband(war):
    assert send_orders(war, war.otto, seat=1, **{"to-1": "2"}).status_code == 403
    assert client_of(war.otto).post(war.url("turns:ready", 1)).status_code == 403
    assert not Order.objects.exists()


def test_a_rival_reads_neither_orders_nor_purses(sealed):
    """MOV-6."""
    sealed.order(sealed.ilse, 2)
    for name in ("turns:home", "campaign:chronicle"):
        own, rivals = (client_of(who).get(sealed.url(name)).text for who in (sealed.ilse, sealed.karl))
        secret = "will move to <b>Rook Alley" if name == "turns:home" else "was ordered to Rook Alley"
        assert secret in own and secret not in rivals
    assert client_of(sealed.karl).get(sealed.url("turns:treasury-of", 1)).status_code == 403


def test_the_preview_shows_the_moves_and_battles_and_changes_nothing(sealed):
    """MOV-6, COM-1."""
    sealed.order(sealed.ilse, 2)
    sealed.order(sealed.otto, 2)
    revision = sealed.campaign.revision
    page = client_of(sealed.organiser).get(sealed.url("turns:organise")).text
    assert "marched from Mill Lane to Rook Alley" in page and "A battle opens in Rook Alley: Ilse and Otto." in page
    assert "Waiting for Ilse, Otto and Karl." in page
    assert "Waiting for you, Ilse and Karl." in client_of(sealed.otto).get(sealed.url("turns:home")).text
    assert sealed.campaign.revision == revision


def test_an_organiser_who_plays_sees_no_secret_order_without_saying_so_in_the_log(sealed):
    """MOV-6."""
    sealed.make_organiser_play()
    sealed.order(sealed.ilse, 2)
    organiser = client_of(sealed.organiser)
    for name in ("turns:organise", "campaign:chronicle"):
        assert "Rook Alley" not in organiser.get(sealed.url(name)).text

    organiser.post(sealed.url("campaign:act-for", 1))
    assert "will move to <b>Rook Alley" in organiser.get(sealed.url("turns:home")).text
    assert "Greta took up the seat of Ilse" in client_of(sealed.otto).get(sealed.url("campaign:chronicle")).text

    sealed.close(3)
    assert "You are acting for" not in organiser.get(sealed.url("turns:home")).text


def test_orders_given_for_a_player_name_who_gave_them(war):
    organiser = client_of(war.organiser)
    organiser.post(war.url("campaign:act-for", 1))
    organiser.post(war.url("turns:home"), {"seat": 1, "to-1": "2", "ready": "yes"})
    assert war.position(war.ilse) == 2
    entry = LogEntry.objects.get(text="Ilse is ready.")
    assert (entry.actor_name, entry.acted_for) == ("Greta", "Ilse")


def test_the_treasury_shows_both_purses_and_the_next_income(war):
    """TER-2, DIP-1: Mill Lane 5 and North Quay 8, and none of it in the treasury."""
    war.order(war.ilse, 6)
    war.close(2)
    reply = client_of(war.ilse).get(war.url("turns:treasury"))
    (fund, _, _), (_, treasury, _) = reply.context["purses"]
    assert "Next income: <b>13 gc</b>" in reply.text and "Mill Lane 5, North Quay 8" in reply.text
    assert fund.balance.gold == 13
    assert not any("Income" in line.reason for line in treasury)


def test_a_house_income_is_logged_and_paid(war):
    """TER-1."""
    organiser, url = client_of(war.organiser), war.url("turns:change-settings")
    organiser.post(url, as_shown(organiser, url) | {"income-urban-all": 9, "income-park-undead": 2})
    assert "Urban 9 gc" in war.log()[-1]
    war.close(2)
    assert [war.fund(player) for player in war.players] == [9, 2, 8]


@pytest.mark.django_db
def test_no_main_page_asks_the_database_more_for_a_larger_club():
    def queries(size):
        club = Club([f"Player {number} of {size}" for number in range(size)], organiser=f"Organiser of {size}")
        with club.op() as op:
            draw_city(op, size)
            for player in club.players:
                found_ready_made(op, player, "undead")
            starting.start(op)
        counts = {}
        for role, reader in (("player", club.players[0]), ("organiser", club.organiser)):
            client = client_of(reader)
            for name in ("turns:home", "turns:treasury", "turns:standings", "turns:organise", "campaign:players"):
                with CaptureQueriesContext(connection) as asked:
                    client.get(club.url(name))
                counts[role, name] = len(asked)
        return counts

    assert queries(8) == queries(3)


def test_a_settings_form_from_an_older_tab_changes_only_what_was_altered_in_it(war):
    organiser, url = client_of(war.organiser), war.url("turns:change-settings")
    older = as_shown(organiser, url)
    organiser.post(url, as_shown(organiser, url) | {"pinning": "on", "name": "Embers", "income-urban-all": 9})
    organiser.post(url, older | {"turns": 12})
    settings = war.campaign.ruleset.settings
    assert (settings.victory.turns, settings.pinning, settings.income["urban"].income) == (12, True, 9)
    assert war.campaign.name == "Embers"


def test_a_key_territory_victory_always_has_a_key_territory(war):
    """VIC-1."""
    organiser, url = client_of(war.organiser), war.url("turns:change-settings")
    sent, pit = as_shown(organiser, url) | {"key_territories": "on"}, Territory.objects.get(number=5)
    assert "No territory is marked as key" in organiser.post(url, sent).text
    with war.op() as op:
        mark_key(op, pit, True)
    assert organiser.post(url, sent).status_code == 303
    with pytest.raises(Refusal, match="this is the last"), war.op() as op:
        mark_key(op, pit, False)


@pytest.mark.django_db
def test_homes_chosen_on_a_map_that_has_been_drawn_again_are_refused():
    """TER-4."""
    muster = Muster(generated=True, homes="organiser", starting_territories=1)
    organiser, url = client_of(muster.organiser), muster.url("turns:start")
    sent = {"drawn": organiser.get(url).context["form"].drawn, "seat-01": "001"}
    organiser.post(muster.url("turns:redraw"), {"seats": 3})
    refused = organiser.post(url, sent)
    assert "The map has been drawn again" in refused.text and muster.owners() == {}
    organiser.post(url, sent | {"drawn": refused.context["form"].drawn})
    assert muster.owners()[1] == "Ilse"


def test_a_player_who_has_yet_to_move_is_told_of_an_attack(war):
    """MOV-5, COM-1."""
    war.order(war.ilse, 2)
    war.close(3)
    war.order(war.ilse, 3)
    otto = client_of(war.otto)
    assert "under attack" not in otto.get(war.url("turns:home")).text
    war.ready(war.ilse)
    assert "Old Orchard is under attack from Ilse’s warband" in otto.get(war.url("turns:home")).text


def test_in_combat_the_organiser_sees_how_far_each_player_has_got(war):
    """SHEET-1, COM-7."""

    def states():
        progress = client_of(war.organiser).get(war.url("turns:organise")).context["progress"]
        return [(each.state, each.awaited) for each in progress]

    def file(player, winner):
        with war.op(player) as op:
            file_sheet(op, Battle.objects.get(), player, Report(winner.seat))
        drain()

    war.order(war.ilse, 2)
    war.order(war.otto, 2)
    war.close()
    war.play_skirmish()
    assert states() == [("To play", True), ("To play", True), ("No battle", False)]
    file(war.ilse, winner=war.ilse)
    assert states()[:2] == [("Sheet filed", False), ("To confirm", True)]
    file(war.otto, winner=war.otto)
    assert states()[:2] == [("Disputed", True)] * 2
    assert war.url("scenarios:ruling", 1) in client_of(war.organiser).get(war.url("turns:home")).text
    file(war.otto, winner=war.ilse)
    assert states()[:2] == [("Post-battle", True)] * 2
    war.answer_prompts()
    assert states()[:2] == [("Done", False)] * 2
