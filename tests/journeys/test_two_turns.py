"""An organiser and three players, from sign-up to a winner, on a real server with a real worker."""

import re

import pytest
from playwright.sync_api import expect

from tests.journeys.access_rules import THOROUGH
from tests.journeys.people import DESKTOP, PHONE, Person

PHASE_TASKS = [
    "move-ready-players",
    "close-movement",
    "open-combat",
    "close-combat",
    "open-diplomacy",
    "close-diplomacy",
]


@pytest.fixture
def people(chromium):
    everybody = [
        Person(chromium, "Greta", DESKTOP),
        *(Person(chromium, name, PHONE) for name in ("Ilse", "Otto", "Karl")),
    ]
    yield everybody
    for person in everybody:
        person.page.context.close()


@pytest.mark.parametrize("mode", ["embedded", "hosted"] if THOROUGH else ["embedded"])
def test_a_club_plays_two_turns_to_a_winner(people, serve, celery_worker, request, mode):
    """TER-3, TER-4, TRN-2, MOV-6, COM-1, COM-2, COM-3, COM-7, DIP-1, VIC-1, SCN-1, SHEET-1, BAND-3."""
    if mode == "embedded":
        play(serve(), *people)
        return
    hosted = {
        "DATABASE_URL": request.getfixturevalue("postgres_url"),
        "REDIS_URL": request.getfixturevalue("redis_url"),
    }
    site, worker = serve(hosted), celery_worker(hosted)
    play(site, *people)
    wanted = {*(f"turns.{task}" for task in PHASE_TASKS), "scenarios.post-battle"}
    assert wanted <= set(re.findall(r"Task (\S+)\[\S+\] succeeded", worker.output))


def play(site, greta, ilse, otto, karl):
    players = (ilse, otto, karl)
    home, invitation = create_campaign(greta, site)
    for player, colour, emblem in ((ilse, "Purple", "Bat"), (otto, "Crimson", "Griffin"), (karl, "Green", "Rat")):
        join(player, invitation, colour, emblem)
    found_the_pale_court(ilse)
    found_ready_made(otto, "Reikland")
    found_ready_made(karl, "Skaven")
    for person in (greta, *players):
        person.page.goto(home)
    battlefield = start_with_rivals_close(greta)

    # Nobody reloads from here on: their pages must keep up by themselves.
    for player in (ilse, otto):
        player.sees("Confirm orders")
        order_on_the_map(player, battlefield)
    ilse.look("orders")
    for player in players:
        player.press("Confirm orders")
    greta.sees("Everybody is ready")
    close(greta, "Movement", "A battle opens in")

    choose_a_skirmish(ilse)
    report_victory(ilse)
    otto.follow("Open the data sheet")
    otto.sees("Filed by")
    otto.look("confirm-sheet")
    otto.press("Confirm: that is what happened")
    for player in (ilse, otto):
        finish_post_battle(player, home)
    close(greta, "Combat", "income is paid")
    end_turn(greta, players, "Turn 2 opens")

    ilse.sees("turn 2")
    ilse.sees("Confirm orders")
    for free in ilse.page.get_by_label("Order", exact=True).get_by_role("option", name=re.compile(": take")).all()[:1]:
        order_on_the_map(ilse, free.get_attribute("value"))
    for player in players:
        player.press("Confirm orders")
    close(greta, "Movement", "No warbands meet")
    close(greta, "Combat", "income is paid")
    end_turn(greta, players, "The campaign ends")

    # Everybody began with three territories, and only Ilse has gained any.
    for person in (greta, *players):
        person.sees("Ilse won the campaign, with the most territories after 2 turns")
        person.look("the-end")
        assert person.errors == []


def create_campaign(greta, site):
    page = greta.page
    page.goto(site)
    greta.look("welcome")
    greta.sign_up()
    greta.follow("New campaign")
    page.get_by_label("Name of the campaign").fill("Ashes of the Stir")
    page.get_by_label("Length in turns").fill("2")
    page.get_by_label("I close each phase myself").check()
    page.get_by_text("More options").click()
    page.get_by_label("How homes are given").select_option("organiser")
    greta.look("new-campaign")
    greta.press("Create the campaign")
    greta.press("Re-roll the map")
    greta.look("muster")
    home = page.url
    page.goto(f"{home}settings/")
    greta.follow("Change the settings")
    page.get_by_label("Scenario table").select_option("lowest-chooses")
    greta.press("Save the settings")
    page.goto(home)
    greta.follow("Invite players")
    return home, page.get_by_label("Link").input_value()


def join(player, invitation, colour, emblem):
    player.page.goto(invitation)
    player.sign_up()
    player.page.get_by_label(colour, exact=True).check()
    player.page.get_by_label(emblem, exact=True).check()
    player.look("join")
    player.press("Take a seat")


def found_the_pale_court(ilse):
    """BAND-3: twelve models at 5 each, and the starting experience of the Vampire (20) and Necromancer (8)."""
    ilse.press("Build my own Undead")
    for unit in ("Necromancer", "Dreg", "Dreg", "Dreg", "Ghoul", "Ghoul"):
        ilse.press(f"Hire {unit}")
    for group, more in (("#warrior-6", 3), ("#warrior-7", 2)):
        for _ in range(more):
            ilse.press("One more", within=group)
    expect(ilse.page.locator("#tally")).to_contain_text(re.compile(r"12/15\s+models\s+88\s+rating"))
    ilse.page.get_by_label("Warband name").fill("The Pale Court")
    ilse.press("Save the warband’s name")
    ilse.look("founding")
    ilse.press("Found the warband")
    ilse.sees(re.compile(r"Rating\W+88|88\s+rating", re.IGNORECASE))


def found_ready_made(player, warband_list):
    player.press(f"Ready-made {warband_list}")
    player.press("Found the warband")


def start_with_rivals_close(greta):
    """Ilse and Otto get homes on either side of the best connected territory, whose number is returned."""
    page, borders = greta.page, {}
    for place in page.locator("a.place").all():
        panel = page.request.get(f"{page.evaluate('location.origin')}{place.get_attribute('href')}?panel").text()
        borders[place.get_attribute("data-territory")] = re.findall(r'data-neighbour="(\d+)"', panel)
    middle = max(borders, key=lambda number: len(borders[number]))
    pairs = [(one, other) for one in borders[middle] for other in borders[middle] if other not in (one, *borders[one])]
    homes = max(pairs, key=lambda pair: min(len(borders[home]) for home in pair))
    greta.follow("Start the campaign")
    for name, home in zip(("Ilse", "Otto"), homes, strict=True):
        page.get_by_label(name, exact=True).select_option(home.zfill(3))
    greta.look("start")
    greta.press("Begin turn 1")
    return middle


def order_on_the_map(player, number):
    page = player.page
    page.get_by_role("button", name="Show the whole city").tap()
    page.get_by_role("button", name=re.compile("^Move ")).tap()
    target = page.locator(f"#marks-{number}")
    expect(target).to_have_attribute("data-way", "walk")
    target.scroll_into_view_if_needed()
    box = target.bounding_box()
    player.submitting(lambda: page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2))
    expect(page.get_by_label("Order", exact=True)).to_have_value(number)
    player.sees("will move to")


def close(greta, phase, preview):
    greta.follow(f"Preview and close {phase}")
    greta.sees(preview)
    greta.look(f"close-{phase}")
    greta.press(f"Close {phase}")


def choose_a_skirmish(ilse):
    """SCN-1: on this campaign's table the lowest rating always chooses."""
    home = ilse.page.url
    ilse.follow("Go and choose")
    ilse.press("Skirmish")
    ilse.sees("Open the data sheet")
    ilse.page.goto(home)


def report_victory(ilse):
    page = ilse.page
    ilse.look("combat")
    ilse.follow("Open the data sheet")
    page.locator(".winners label", has_text="The Pale Court").tap()
    for fallen in page.locator("#side-2 .model").all()[:3]:
        fallen.get_by_role("checkbox").check()
        fallen.get_by_role("combobox").select_option("1-1-1")
    ilse.look("data-sheet")
    ilse.press("File the sheet")


def finish_post_battle(player, home):
    page = player.page
    page.goto(home)
    player.follow(re.compile("Go and (roll|choose)"))
    question, finished = page.locator("#question"), page.locator("#summary.call")
    typed = False
    while True:
        expect(question.get_by_role("button").first.or_(finished)).to_be_visible()
        if finished.count():
            break
        if question.get_by_label("Or type your own dice").count() and not typed:
            dice = re.search(r"Roll (\d*)D(\d+)", question.inner_text())
            question.get_by_label("Or type your own dice").fill("4 " * (2 if dice[2] == "66" else int(dice[1] or 1)))
            player.look("post-battle")
            player.press("Use these")
            typed = True
        elif question.get_by_role("button", name="Roll everything").count():
            player.press("Roll everything")
        else:
            if several := re.search(r"Choose (\d+)\n", question.inner_text()):
                for box in question.get_by_role("checkbox").all()[: int(several[1])]:
                    box.check()
            player.submitting(question.get_by_role("button").first.click)
    player.sees("real dice")
    player.look("post-battle-done")
    player.follow("Back to the map")


def end_turn(greta, players, preview):
    for player in players:
        player.sees(re.compile(rf"{player.name} collected \d+ gc"))
        player.press("I am done with this turn")
    players[0].look("diplomacy")
    close(greta, "Diplomacy", preview)
