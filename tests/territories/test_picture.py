import base64
import hashlib
import re
from collections import Counter

import pytest
from defusedxml import ElementTree
from django.test import Client
from PIL import Image

from campaign.models import Picture, SharedLink
from territories.models import Border
from tests.club import client_of
from tests.territories.editor.desk import Desk
from tests.war import War

pytestmark = pytest.mark.django_db
SVG = "{http://www.w3.org/2000/svg}"


def picture(war, reader=None):
    return client_of(reader or war.ilse).get(war.url("territories:svg"))


def key_of(response):
    key = ElementTree.fromstring(response.content).find(f"{SVG}g[@id='key']")
    return [text.text for text in key.iter(f"{SVG}text")]


def test_the_picture_needs_nothing_outside_itself():
    response = picture(War())
    root = ElementTree.fromstring(response.content)
    ids = Counter(each.get("id") for each in root.iter() if each.get("id"))
    wanted = {each.get("href") for each in root.iter() if each.get("href")}
    wanted |= set(re.findall(r"url\((?!data:)(.*?)\)", response.text))
    assert len(wanted) > 20
    assert {address: ids[address[1:]] for address in wanted} == dict.fromkeys(wanted, 1)
    (style,) = root.iter(f"{SVG}style")
    assert "var(" not in style.text
    assert ".colour-crimson{fill:#b02a28}" in style.text
    assert ".terrain-blue{fill:#8fbfcd}" in style.text
    digest = base64.b64encode(hashlib.sha256(style.text.encode()).digest()).decode()
    assert f"'sha256-{digest}'" in response["Content-Security-Policy"]


def test_the_key_names_the_players_and_only_the_marks_in_use():
    war = War()
    before = key_of(picture(war))
    war.give(war.ilse, 2)
    war.build(2, "tower")
    with war.op() as op:
        op.change(war.territory(5), is_key=True)
        op.change(war.warband(war.otto), territory=war.territory(1))
        op.change(war.warband(war.karl), territory=None)
        op.delete_many(Border.objects.filter(campaign=war.campaign))
    after = key_of(picture(war))
    assert {"Ilse · 1 territory", "Otto · 1 territory", "Riverfront", "Warband, and its models"} <= set(before)
    assert set(after) - set(before) - {"Wall: no way across"} == {
        "Ilse · 2 territories",
        f"{war.warband(war.karl).roster} (scattered)",
        war.campaign.ruleset.terrain.enhancements["tower"].name,
        "Key territory",
        "Contested ground",
    }
    assert "Wall: no way across" in after


def test_the_picture_is_the_same_for_everybody_whatever_is_ordered():
    war = War()
    SharedLink.objects.create(campaign=war.campaign, token="shared")
    before = picture(war).content
    war.order(war.ilse, 2, 6)
    shown = [picture(war), picture(war, war.organiser), Client().get("/watch/shared/map.svg")]
    assert [each.content for each in shown] == [before] * 3
    assert 'src="/watch/shared/map.svg?' in Client().get("/watch/shared/map/print/").text


def test_names_stay_text_in_the_picture():
    war, name = War(), '<a>&"\uffff'
    with war.op() as op:
        for row in (op.campaign, war.territory(1), op.reload(war.ilse), war.warband(war.ilse).roster):
            op.change(row, name=name)
    root = ElementTree.fromstring(picture(war).content)
    assert not list(root.iter(f"{SVG}a"))
    assert "".join(root.itertext()).count('<a>&"') == 5  # the campaign's is in the file's title too


def test_the_clubs_own_picture_is_inside_the_file(mapped):
    desk = Desk(mapped).plot([(25, 50), (75, 50)])
    root = ElementTree.fromstring(desk.client.get(mapped.url("territories:svg")).content)
    (image,) = root.iter(f"{SVG}image")
    kept = Picture.objects.get(pk=desk.city_map.picture).content
    assert base64.b64decode(image.get("href").removeprefix("data:image/webp;base64,")) == bytes(kept)
    assert "Before the war" in root.find(f"{SVG}title").text


def test_with_no_map_there_is_no_picture(club):
    client = client_of(club.organiser)
    assert client.get(club.url("territories:svg")).status_code == 404
    assert "This campaign has no map to draw." in client.get(club.url("territories:print")).text


@pytest.mark.django_db(transaction=True)
def test_a_browser_saves_it_as_a_png(chromium, live_server, city):
    session = client_of(city.club.players[0]).cookies["sessionid"].value
    with chromium.new_context() as context:
        context.add_cookies([{"name": "sessionid", "value": session, "url": live_server.url}])
        page = context.new_page()
        page.goto(live_server.url + city.club.url("territories:print"))
        with page.expect_download() as saving:
            page.get_by_role("button", name="Download PNG").click()
        assert saving.value.suggested_filename == "ashes-of-the-stir-map-turn-1.png"
        with Image.open(saving.value.path()) as png:
            assert (png.format, png.size) == ("PNG", (4200, 3000))
            assert png.convert("RGB").getpixel((5, 5)) == (0xFD, 0xF8, 0xEC)  # unstyled, the paper would be black
