"""An organiser makes a map from the club's picture on a phone, and a player crosses its bridge."""

from playwright.sync_api import expect

from campaign.work import drain
from territories.models import Territory
from tests.journeys.test_two_turns import order_on_the_map
from tests.territories.editor.desk import GRID, GRID_BORDERS, Desk, encoded, sketch
from tests.war import Muster
from turns import phases


def on_the_picture(page, across, down):
    page.locator("#editor-window").scroll_into_view_if_needed()
    box = page.locator(".ground-picture").bounding_box()
    return box["x"] + box["width"] * across / 100, box["y"] + box["height"] * down / 100


def test_a_map_is_made_from_a_picture_and_played_on(visit):
    """TER-3, TER-4, MOV-2"""
    club = Muster(starting_territories=1)
    desk, greta = Desk(club), visit(club.organiser, club.url("editor:map"))
    page = greta.page

    def tap(across, down):
        page.touchscreen.tap(*on_the_picture(page, across, down))

    def tool(name):
        page.locator("#editor").get_by_role("button", name=name).tap()

    page.get_by_text("Use your own picture").tap()
    page.locator("[name=picture]").set_input_files(
        {"name": "a.png", "mimeType": "image/png", "buffer": encoded(sketch())}
    )
    page.get_by_role("button", name="Upload the picture").tap()
    greta.sees("The map has 0 territories")
    for index, point in enumerate(GRID):  # without waiting for the answers
        tool("Riverfront" if index > 2 else "Urban")
        tap(*point)
    expect(page.locator(".pin")).to_have_count(6)
    assert desk.borders == GRID_BORDERS

    tool("Move")
    page.mouse.move(*on_the_picture(page, *GRID[1]))
    page.mouse.down()
    page.mouse.move(*on_the_picture(page, 50, 18), steps=4)
    page.mouse.up()
    expect(page.locator("#territory")).to_be_visible()
    assert abs(desk.place(2).centre[1] - 0.18 * 1333) < 10

    tool("Borders")
    for one, other, drawn in ((0, 1, ".wall"), (0, 5, ".bridge")):
        tap(*GRID[one])
        tap(*GRID[other])
        expect(page.locator(f"#map-crossings {drawn}")).to_have_count(1)

    tool("Edit")
    for number, name in ((1, "Mill Lane"), (3, "Rook Alley"), (5, "Eel Market")):
        tap(*GRID[number - 1])
        expect(page.locator("#territory")).to_contain_text(f"No. {number}")
        page.get_by_label("Name").fill(name)
        page.get_by_label("A home, dealt first").check()
        page.get_by_role("button", name="Save", exact=True).tap()
        expect(page.locator("#territory-name")).to_have_text(name)
    greta.look("editor")

    greta.follow("Done")
    greta.follow("Start the campaign")
    greta.press("Begin turn 1")
    assert sorted(club.owners()) == [1, 3, 5]
    player = visit(Territory.objects.get(number=1).owner, club.campaign.get_absolute_url())
    assert page.request.get(
        page.evaluate("new URL(document.querySelector('.ground-picture').href.baseVal, location).href")
    ).ok
    expect(page.get_by_label("Order", exact=True).locator("option[value='2']")).to_have_count(0)
    order_on_the_map(player, "6")
    player.look("own-map")
    with club.op() as op:
        phases.close_phase(op)
    drain()
    assert club.owners()[6] == club.owners()[1]
    assert player.errors == []
