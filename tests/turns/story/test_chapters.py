"""The pages that tell each turn."""

from dataclasses import replace

from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from tests.club import Club, client_of
from tests.rulebook.scenarios.musters import report
from tests.scenarios.fights import CHAMPION, ILSE_WINS, WARRIORS, Fight, key
from tests.turns.deals.bargaining import Talks
from tests.turns.story.telling import shared, words
from tests.war import War
from turns.ending import end_by_word
from turns.story.ground import gains
from warbands import rosters


def test_a_battle_is_told_only_from_the_result_that_stands(db):
    """SHEET-1. Ilse defends at rating 81 against 141, and each side has nine models."""
    fight = Fight(Club()).open()
    url, karl = fight.club.url("story:turn", 1), client_of(fight.karl)
    fight.file(fight.ilse, ILSE_WINS)
    early = words(karl.get(url))
    assert "Reikwald Wolves marched on Rook Alley, and found The Altdorf Blades waiting. The matter is not yet" in early
    assert "out of action" not in early
    fight.file(fight.otto, ILSE_WINS)
    assert (
        "The Altdorf Blades stood firm, though rated only 81 against 141. Reikwald Wolves had 3 of 9 warriors put "
        "out of action, and The Altdorf Blades none. Captain Ilse of The Altdorf Blades struck down 2."
    ) in words(karl.get(url))


def test_the_losses_of_three_sides_are_one_list(db):
    fight = Fight(Club())
    fight.open(attackers=[fight.otto, fight.karl])
    for player in (fight.ilse, fight.otto, fight.karl):
        fight.file(player, ILSE_WINS)
    told = words(client_of(fight.karl).get(fight.club.url("story:turn", 1)))
    assert "had 3 of 9 warriors put out of action, The Altdorf Blades none, and " in told


def test_deaths_promotions_and_advances_are_told_and_a_reversed_death_is_not(db):
    fight = Fight(Club()).open()
    for player in (fight.ilse, fight.otto):
        fight.file(player, report(1, (key(2, CHAMPION), key(1, 1)), (key(2, WARRIORS), "")))
    row = fight.rosters[fight.otto]
    with fight.club.op() as op:
        value = rosters.read(row)
        for number, changes in {CHAMPION: {"status": "dead"}, WARRIORS: {"models": 3}, 3: {"leader": True}}.items():
            value = value.with_warrior(replace(value.warrior(number), **changes))
        value = value.with_warrior(replace(value.warrior(1), leader=False, status="captive"))
        pip = value.warrior(4)
        value = value.with_warrior(replace(pip, traits=(rosters.values.Trait("skill", "dodge", "Dodge"),)))
        rosters.store(op, row, value, "after the battle for Rook Alley")
    karl, url = client_of(fight.karl), fight.club.url("story:turn", 1)
    told = words(karl.get(url))
    for sentence in (
        "So far one battle was joined and two warriors died.",
        "Jost of Reikwald Wolves was struck down by Captain Ilse of The Altdorf Blades in the battle for Rook Alley.",
        "Warriors of Reikwald Wolves buried 1 comrade after the battle for Rook Alley.",
        "Captain Otto of Reikwald Wolves was taken captive.",
        "Uta of Reikwald Wolves took command.",
        "Pip of Reikwald Wolves learned Dodge.",
    ):
        assert sentence in told
    assert "two warriors died" in words(karl.get(fight.club.url("story:contents")))
    fight.alter(fight.otto, CHAMPION, status="active")
    assert "struck down by" not in words(karl.get(url))


def test_a_deal_shows_its_land_and_never_its_gold_even_to_its_parties(db):
    """DIP-3."""
    talks = Talks()
    talks.give(talks.otto, gold=37)
    talks.strike(
        talks.ilse, talks.otto, talks.land(talks.ilse, talks.otto, 6), talks.fund_gold(talks.otto, talks.ilse, 37)
    )
    own = talks.url("story:turn", 1)
    for reply in (client_of(talks.ilse).get(own), Client().get(shared(talks, "story:turn", 1))):
        assert "Ilse and Otto struck a deal. Ilse gave North Quay to Otto." in words(reply)
        assert "37 gc" not in reply.text
    assert talks.campaign.get_absolute_url() not in reply.text


def test_the_turns_lead_to_each_other_and_cost_no_more_as_they_pile_up(db):
    war = War()
    otto = client_of(war.otto)
    war.order(war.ilse, 2)
    assert "Rook Alley" not in words(client_of(war.organiser).get(war.url("story:turn", 1)))

    def queries():
        otto.get(war.url("story:contents"))
        with CaptureQueriesContext(connection) as made:
            pages = [otto.get(war.url(*page)) for page in [("story:contents",), ("story:turn", 1)]]
        return len(made), pages

    war.close(3)
    few, _ = queries()
    war.close(3)
    many, (contents, first) = queries()
    assert many == few
    assert "Turn 2 All was quiet. Ilse ended it in the lead. 1 Turn 1 One territory changed hands." in words(contents)
    assert "Ilse claimed Rook Alley." in words(first)
    assert ('id="before-2" class="plot"' in first.text, 'id="after-2" class="plot colour-' in first.text) == (
        True,
        True,
    )
    assert (war.url("story:turn", 2) in first.text, 'rel="prev"' in first.text) == (True, False)
    log = words(otto.get(war.url("campaign:chronicle"), {"turn": 2}))
    assert ("Turn 2 began" in log, "Turn 1 began" in log) == (True, False)
    assert "Turn 1 began" in words(otto.get(war.url("campaign:chronicle"), {"turn": "²"}))
    with war.op() as op:
        end_by_word(op, [war.ilse.key], "Time.")
    assert "So it ended Ilse won the campaign" in words(Client().get(shared(war, "story:turn", 3)))


def test_before_the_first_turn_the_story_points_to_the_log(club):
    assert "The story begins with the first turn" in words(client_of(club.organiser).get(club.url("story:contents")))


def test_ground_is_told_by_how_it_was_come_by():
    names, seats = dict(enumerate("ABCDE", 1)), {1: "Ilse", 2: "Otto"}
    told = gains({1: 2, 2: 2, 5: 1, 9: 1}, {1: 1, 3: 1, 4: 1, 5: 2, 9: 2}, names, seats, victors={1: 1})
    assert [gain.text for gain in told] == [
        "Ilse won A from Otto in battle, and claimed C and D.",
        "Otto gained E from Ilse.",
        "B passed out of anybody’s hands.",
    ]
