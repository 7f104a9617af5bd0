"""RES-1 to RES-9 on two phones."""

import pytest
from playwright.sync_api import expect

from campaign import prompts
from rulebook.roster import Item
from scenarios import sheets
from tests.club import Club, client_of
from tests.journeys.people import PHONE, Person
from tests.scenarios.fights import CAPTAIN, CHAMPION, SKIRMISH, Fight, key, report
from tests.scenarios.rescue.raids import answer_all
from warbands import rosters


@pytest.fixture
def phones(chromium, live_server):
    fight = Fight(Club())
    people = [Person(chromium, player.name, PHONE | {"base_url": live_server.url}) for player in fight.club.players[:2]]
    for person, player in zip(people, fight.club.players, strict=False):
        session = client_of(player).cookies["sessionid"].value
        person.page.context.add_cookies([{"name": "sessionid", "value": session, "url": live_server.url}])
    yield fight, *people
    for person in people:
        person.page.context.close()


def pick(person, *names):
    for name in names:
        person.page.get_by_role("checkbox", name=name).check()
    person.press("Choose these")


def test_a_hero_is_captured_rescued_and_comes_home_without_his_sword(phones):
    fight, ilse, otto = phones
    club = fight.club
    fight.alter(fight.ilse, CHAMPION, name="Sigmund", items=(Item(90, "sword", "Sword", 10),))
    fight.open(
        SKIRMISH,
        dice={
            ("D6", "battle-2/set-up/rescue/special/sentries"): 3,
            ("2D6", "battle-2/set-up/rescue/special/rescuers"): 3,
        },
    )
    fight.do(None, sheets.rule, report(2, (key(1, CHAMPION), key(2, CAPTAIN))), "As played.")

    ilse.page.goto(prompts.unanswered(club.campaign).get(player=fight.ilse).url)
    ilse.page.get_by_label("Or type your own dice").fill("61")
    ilse.press("Use these")
    ilse.page.get_by_text("Call a Rescue", exact=True).click()
    ilse.look("rescue-offer")
    ilse.press("Yes, call a Rescue")
    ilse.sees("begins once both sides are free")
    exploring = prompts.unanswered(club.campaign).filter(sequence__post_battle__isnull=False)
    answer_all(club, exploring, {"2D6": "34", "D6": "3", "4D6": "1234", "6D6": "123456"})

    battle = club.url("scenarios:battle", 2)
    otto.page.goto(battle)
    otto.press("2 sentries")
    otto.look("rescue-sentries")
    pick(otto, "Uta", "Warriors no. 3")
    ilse.page.goto(battle)
    pick(ilse, "Captain Ilse", "Warriors no. 1", "Warriors no. 2")
    ilse.look("rescue-battle")

    otto.page.goto(club.url("rescue:helpers", 2))
    otto.press("Move the sentries")
    expect(otto.page.locator("#moves").get_by_role("status")).to_contain_text("Warriors")
    otto.press('5+ within 6", in cover')
    otto.sees("needs 5+ to spot")
    revision, button = club.campaign.revision, otto.page.get_by_role("button", name="Roll for reinforcements")
    otto.submitting(lambda: button.evaluate("(button) => { button.click(); button.click(); }"))
    expect(otto.page.locator("#reinforcements .outcome .die")).to_have_count(6)
    otto.look("rescue-helpers")

    ilse.page.goto(club.url("scenarios:sheet", 2, 1))
    assert club.campaign.revision == revision + 1, "the double tap rolled twice"
    ilse.page.get_by_role("combobox", name="Who freed Sigmund").select_option(label="Warriors")
    ilse.page.get_by_role("group", name="Led Sigmund off their edge").get_by_label("Yes").check()
    ilse.look("rescue-sheet")
    ilse.press("File the sheet")
    otto.page.goto(club.url("scenarios:sheet", 2, 2))
    otto.press("Confirm")
    otto.look("rescue-afterwards")
    ilse.page.goto(club.url("captives:all"))
    ilse.sees("Rescued · was held by Reikwald Wolves")

    home, captor = (rosters.read(fight.rosters[player]) for player in (fight.ilse, fight.otto))
    assert (home.warrior(CHAMPION).status, home.warrior(CHAMPION).items) == ("active", ())
    assert ([item.key for item in captor.stash], ilse.errors, otto.errors) == (["sword"], [], [])
