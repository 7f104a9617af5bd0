import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from territories.mapping import draw_city
from tests.club import client_of

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.urls("tests.territories.ordering_page")]

BLADES = "seat-01-force-01"
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
RECORD = "window.chosen = []; document.addEventListener('cometfall:destination', (e) => chosen.push(e.detail))"


@pytest.fixture
def visit(chromium, live_server, city):
    """Opens a page as Ilse, whose warband stands at the head of the river. Any error in the console fails the test."""
    with city.club.op() as op:
        op.change(city.forces[0], territory=city.first("riverfront"), began_at=city.first("riverfront"))
    contexts, errors = [], []

    def open_page(name="test-orders", *args, **device):
        contexts.append(context := chromium.new_context(**device))
        session = client_of(city.club.players[0]).cookies["sessionid"].value
        context.add_cookies([{"name": "sessionid", "value": session, "url": live_server.url}])
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda message: message.type == "error" and errors.append(message.text))
        page.add_init_script(RECORD)
        page.goto(live_server.url + city.club.url(name, *args))
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


def lit(page):
    return page.eval_on_selector_all(
        ".place[data-way]", "all => Object.fromEntries(all.map(e => [e.dataset.territory, e.dataset.way]))"
    )


def view(page):
    """Where the map lies in its window, once it has come to rest."""
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
    expect(page.locator("#map-sheet.moving")).to_have_count(0)
    sheet, frame = (page.locator(each).bounding_box() for each in ("#map-sheet", "#map-window"))
    return round(sheet["x"] - frame["x"]), round(sheet["y"] - frame["y"]), round(sheet["width"])


def refresh(page):
    """What the page does when it sees a new revision."""
    page.evaluate("htmx.ajax('GET', location.pathname, {source: '#poller'})")


def swipe(page, *fingers):
    """Each finger is (x, y, x travelled, y travelled)."""
    touch = page.context.new_cdp_session(page)
    for step in range(7):
        points = [{"id": n, "x": x + dx * step / 6, "y": y + dy * step / 6} for n, (x, y, dx, dy) in enumerate(fingers)]
        touch.send("Input.dispatchTouchEvent", {"type": "touchMove" if step else "touchStart", "touchPoints": points})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_on_a_phone_two_taps_choose_a_voyage_and_any_other_tap_opens_a_panel(visit, city):
    """MOV-2, MOV-3"""
    page, board, start = visit(**PHONE), city.board, city.first("riverfront").key
    river = {str(int(key)): "sail" for key, place in board.territories.items() if place.type == "riverfront"}
    del river[str(int(start))]
    ways = river | {str(int(key)): "walk" for key in board.neighbours(start)}
    mouth = max(river, key=int)

    expect(page.locator(f"#marks-{int(start)} .name")).to_be_visible()
    page.get_by_role("button", name="Move The Altdorf Blades").tap()
    assert lit(page) == ways
    view(page)
    badge = page.locator(f"#marks-{mouth} .badge-way.sail").bounding_box()
    page.touchscreen.tap(badge["x"] + badge["width"] / 2, badge["y"] + 3)
    assert page.evaluate("chosen") == [{"force": BLADES, "territory": int(mouth)}]
    assert lit(page) == {}

    page.locator(f"#place-{mouth}").tap()
    panel = page.locator("#map-panel")
    expect(panel.get_by_role("heading")).to_contain_text(city.place(mouth).name)
    neighbour = city.place(board.neighbours(city.place(mouth).key)[0]).name
    panel.get_by_role("link", name=neighbour).tap()
    expect(panel.get_by_role("heading")).to_contain_text(neighbour)
    panel.get_by_role("button", name="Close").tap()
    expect(panel).to_be_hidden()
    assert len(page.evaluate("chosen")) == 1


def test_on_a_phone_two_fingers_zoom_a_sideways_drag_pans_and_an_upward_one_scrolls_the_page(visit):
    page = visit(**PHONE)
    opened = view(page)
    swipe(page, (150, 300, -40, 0), (210, 300, 40, 0))
    zoomed = view(page)
    assert zoomed[2] > opened[2]
    swipe(page, (100, 300, 90, 0))
    assert view(page)[0] > zoomed[0]
    assert page.evaluate("scrollY") == 0
    swipe(page, (150, 420, 0, -200))
    assert page.evaluate("scrollY") > 100
    expect(page.locator("#map-panel")).to_be_hidden()


def test_the_wheel_zooms_only_when_meant_and_a_drag_is_no_tap(visit):
    page = visit()
    whole = view(page)
    page.mouse.move(640, 400)
    page.mouse.wheel(0, -100)
    assert view(page) == whole
    page.keyboard.down("Control")
    for _ in range(4):
        page.mouse.wheel(0, -100)
    page.keyboard.up("Control")
    zoomed = view(page)
    assert zoomed[2] > whole[2]

    page.mouse.down()
    page.mouse.move(640, 4000, steps=3)
    page.mouse.up()
    dragged = view(page)
    assert zoomed[1] < dragged[1] <= 21  # the city stops at the window's edge
    expect(page.locator("#map-panel")).to_be_hidden()
    page.get_by_role("button", name="Show the whole city").click()
    assert view(page) == whole


def test_the_view_the_selection_and_the_panel_outlive_a_refresh(visit, city):
    page = visit()
    page.get_by_role("button", name="Zoom in").click()
    page.evaluate(
        "force => document.dispatchEvent(new CustomEvent('cometfall:select-force', {detail: {force}}))", BLADES
    )
    ways = lit(page)
    other = next(number for number in (7, 9, 6, 10, 11) if str(number) not in ways)
    page.locator(f"#place-{other}").dispatch_event("click")
    expect(page.locator("#map-panel")).to_contain_text("Unclaimed")
    before = view(page)

    city.give(city.club.players[2], other)
    refresh(page)
    expect(page.locator(f"#marks-{other} .banner")).to_be_attached()
    expect(page.locator("#map-panel")).to_contain_text("Karl")
    assert (view(page), lit(page)) == (before, ways)
    assert ways

    city.march(city.forces[0], next(iter(ways)))  # MOV-1: it has had its move
    refresh(page)
    expect(page.locator(".place[data-way]")).to_have_count(0)


def test_the_keyboard_alone_reads_the_map_and_gives_an_order(visit, city):
    page, start = visit(), city.first("riverfront")
    page.locator("#content").focus()
    page.keyboard.press("Tab")
    expect(page.locator(f"#place-{start.number}")).to_be_focused()
    page.keyboard.press("ArrowDown")
    south = city.place(page.evaluate("document.activeElement.dataset.territory"))
    assert south.centre[1] > start.centre[1]
    page.keyboard.press("Enter")
    expect(page.locator("#map-panel")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator(f"#place-{south.number}")).to_be_focused()

    for key in ("Tab", "Enter", "Enter"):
        page.keyboard.press(key)
    assert page.evaluate("chosen") == [{"force": BLADES, "territory": int(city.board.neighbours(start.key)[0])}]


def test_a_scattered_warband_enters_from_beside_the_map(visit, city):
    """COM-5"""
    with city.club.op() as op:
        op.change(city.forces[0], territory=None, began_at=None)
    page = visit()
    page.get_by_role("button", name="The Altdorf Blades").click()
    assert lit(page) == {str(number): "enter" for number in range(1, 16) if number not in (8, 15)}
    page.locator("#place-7").click()
    assert page.evaluate("chosen") == [{"force": BLADES, "territory": 7}]


def test_a_map_that_is_drawn_again_works_without_a_reload(visit, city):
    page = visit("territories:map")
    page.locator("#place-7").click()
    expect(page.locator("#map-panel")).to_be_visible()
    with city.club.op() as op:
        op.change(op.campaign, status="mustering")
        draw_city(op, 5)
    refresh(page)
    expect(page.locator("#map-panel")).to_be_hidden()
    page.locator("#place-25").click()
    expect(page.locator("#map-panel")).to_contain_text(city.place(25).name)


def test_the_pages_pass_an_accessibility_check_and_fit_a_phone(visit):
    with_panel = visit(**PHONE, color_scheme="dark")
    with_panel.locator("#place-8").dispatch_event("click")
    expect(with_panel.locator("#map-panel")).to_be_visible()
    for page in (with_panel, visit("territories:list", **PHONE)):
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        results = Axe().run(page)
        assert results.violations_count == 0, results.generate_report()
