import re

import pytest

from tests.warbands.hands import Hands, words

pytestmark = pytest.mark.usefixtures("undead")


@pytest.fixture
def greta(club):
    return Hands(club, club.players[0], club.organiser)


def open_form(hands, *warrior):
    """The page's form, as a function that sends it with some fields altered."""
    page = "correct-warrior" if warrior else "correct"
    form = hands.get(page, *warrior).context["form"]
    shown = {field.name: field.value() for field in form if field.value() is not None}
    shown |= {f"initial-{name}": value for name, value in shown.items()}

    def send(lose="", **altered):
        losses = [code for code, name in form.fields["losses"].choices if name == lose]
        return hands.post(page, *warrior, **shown | {"reason": "A ruling", "losses": losses} | altered)

    return send


def rating_shown(response):
    return int(re.search(r"(\d+) rating", words(response))[1])


def test_a_correction_is_logged_with_its_reason_and_marked_on_the_roster(club, greta):
    shown = open_form(greta, 3)(experience=4, T=2, misses=2, trait="skill:dodge", item="axe", material="gromril")
    assert club.log()[-1] == (
        "Greta corrected Snivel of Ilse’s warband: experience from 0 to 4; games to miss from 0 to 2; T from 3 to 2; "
        "gains Gromril axe; gains Dodge. Reason: A ruling"
    )
    for expected in (
        "Misses 2 games",
        "2 advances due",
        "T 2, changed by -1",
        "Gromril axe",
        "Skills Dodge",
        "next advance at 6",
    ):
        assert expected in words(shown)


def test_a_dead_hero_leaves_the_rating_and_stays_in_the_history(club, greta):
    before = rating_shown(open_form(greta, 2)(experience=14))
    shown = open_form(greta, 2)(status="dead")
    assert rating_shown(shown) == rating_shown(greta.client.get(club.url("warbands:all"))) == before - 19
    assert "The fallen and the missing Ezekiel Grau" in words(shown)


def test_a_form_left_open_changes_only_what_was_altered_on_it(greta):
    stale = open_form(greta, 6)
    open_form(greta, 6)(experience=3, WS=3)
    stale(models=5)
    ghouls = greta.roster.warrior(6)
    assert (ghouls.experience, ghouls.profile["WS"], ghouls.models) == (3, 3, 5)


def test_something_already_taken_away_is_not_taken_again(greta):
    stale = open_form(greta, 1)
    open_form(greta, 1)(lose="Sword")
    assert "no longer there" in words(stale(lose="Sword"))
    assert [item.name for item in greta.roster.warrior(1).items] == ["Dagger", "Mace"]


def test_a_mutation_comes_and_goes_with_its_effect(greta):
    for _ in range(2):
        open_form(greta, 3)(trait="mutation:cloven-hoofs")
    open_form(greta, 3)(lose="Cloven Hoofs")
    assert (greta.roster.warrior(3).profile["M"], len(greta.roster.warrior(3).traits)) == (5, 1)


def test_a_warband_never_ends_up_with_two_leaders(greta):
    assert "has no leader" in words(open_form(greta, 1)(status="dead"))
    open_form(greta, 2)(lead="on")
    open_form(greta, 1)(status="active")
    open_form(greta)(recruit="vampire")
    assert [warrior.number for warrior in greta.roster.active if warrior.leader] == [2]


def test_gold_shards_stash_and_recruits_can_be_corrected(greta):
    gold, models = greta.balance.gold, greta.roster.models
    open_form(greta)(gold=30, shards=2, item="lantern", other_item="A cursed ring", recruit="zombie", name="The Risen")
    open_form(greta)(shards=-1, lose="Lantern")
    assert greta.balance == (gold + 30, 1)
    assert ([item.name for item in greta.roster.stash], greta.roster.models) == (["A cursed ring"], models + 1)
    assert greta.row.name == "The Risen"


def test_an_organisers_gold_outlasts_a_reopening_and_their_gift_can_be_put_down(greta, ilse):
    gold = greta.balance.gold
    open_form(greta)(gold=50)
    open_form(greta, 6)(other_item="A cursed ring")
    assert "Remove A cursed ring" in ilse.post("reopen").text
    ilse.edit(6, remove="other:")
    ilse.post("draft", found="yes")
    assert (ilse.row.founded, ilse.balance.gold) == (True, gold + 50)


@pytest.mark.parametrize(
    ("warrior", "altered", "sentence"),
    [
        ((), {"gold": -600, "item": "sword"}, "That takes 600 gc"),
        ((), {}, "would change nothing"),
        ((), {"item": "helmet", "material": "gromril"}, "no helmet made of that"),
        ((3,), {"experience": 2, "reason": " "}, "Give a reason"),
        ((6,), {"experience": 15}, "must be 14 or less"),
        ((3,), {"lead": "on", "status": "captive"}, "Only a hero who is with the warband"),
        ((3,), {"name": "Moth"}, "already called Moth"),
        ((3,), {"other_text": "Limps"}, "Give it a name"),
    ],
)
def test_a_correction_that_will_not_do_keeps_what_was_typed_and_changes_nothing(greta, warrior, altered, sentence):
    before = greta.roster, greta.balance
    refused = open_form(greta, *warrior)(other_item="Kept as typed" if altered else "", **altered)
    assert (refused.status_code, greta.roster, greta.balance) == (422, *before)
    assert sentence in words(refused)
    assert ('value="Kept as typed"' in refused.text) == bool(altered)


def test_a_player_cannot_correct_even_their_own_roster(ilse):
    assert ilse.get("correct").status_code == ilse.post("correct", gold=99, reason="Mine").status_code == 403


def test_an_organiser_who_plays_learns_nothing_of_a_rivals_treasury(club, greta):
    club.seat("Greta", club.organiser)
    refused = words(open_form(greta)(gold=-9999))
    assert "Act for Ilse before" in refused
    assert "holds" not in refused
