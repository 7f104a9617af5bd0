import base64
import json
import re
import textwrap
from pathlib import Path

import pytest

from rulebook.refusal import Refusal
from rulebook.ruleset import Ruleset
from territories.editor import files
from territories.mapping import stored_city
from tests.territories.editor.desk import encoded, sketch

pytestmark = pytest.mark.django_db
DOCS = Path(__file__).parents[3] / "docs" / "map-file.md"
EXAMPLE = re.search(r"```json\n(.*?)```", DOCS.read_text(encoding="utf-8"), re.DOTALL)[1]


def read(content):
    return files.read(content if isinstance(content, bytes) else json.dumps(content).encode(), Ruleset())


def changed(given, path, value):
    *steps, last = path
    part = given
    for step in steps:
        part = part[step]
    part[last] = value
    return given


def test_a_generated_city_comes_back_as_it_was_saved(desk):
    desk.amend(1, name="Zoë’s <Yard>", is_key=True, is_home=True)
    desk.border("add", 1, 15)
    city, saved = stored_city(desk.city_map), desk.saved()
    desk.upload()
    assert not desk.upload(saved, "file")
    assert (stored_city(desk.city_map), desk.saved()) == (city, saved)
    assert (desk.place(1).is_key, desk.place(1).is_home) == (True, True)


def test_a_picture_comes_back_as_it_was_saved_with_its_corrections(desk):
    desk.plot()
    desk.border("cut", 1, 2), desk.border("add", 1, 6), desk.send("remove", 3)
    saved, outline = desk.saved(), desk.place(2).outline
    desk.upload(encoded(sketch((300, 300))))
    assert not desk.upload(saved, "file")
    assert (desk.saved(), desk.place(2).outline) == (saved, outline)
    desk.send("add", across=95, down=5, kind="park")
    assert [both for both in desk.borders if 1 in both] == [(1, 4), (1, 6)]


def test_the_documented_example_loads(desk):
    assert not desk.upload(EXAMPLE.encode(), "file")
    row = desk.place(2)
    assert (row.name, row.kind, row.centre, row.is_key) == ("Fährhaus", "riverfront", [1500, 375], True)
    assert desk.borders == [(1, 2), (1, 3), (2, 4), (3, 4)]
    assert "Fährhaus" in desk.client.get(desk.club.url("territories:map")).text


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_again_on_windows_reads_the_same(encoding):
    assert files.write(read(EXAMPLE.replace("\n", "\r\n").encode(encoding))) == files.write(read(EXAMPLE.encode()))


def test_a_file_may_leave_borders_out_and_hold_any_picture():
    text = "\n".join(textwrap.wrap(base64.b64encode(encoded(sketch(), "JPEG")).decode()))
    given = json.loads(EXAMPLE) | {"borders": None, "picture": f"data:image/jpeg;base64,{text}"}
    chart = read(changed(given, ["territories", 0, "type"], " Park "))
    assert chart.borders == [(1, 2), (1, 3), (2, 4), (3, 4)]
    assert (chart.picture.width, chart.height, chart.territories[0].kind) == (600, 1333, "park")


@pytest.mark.parametrize(
    ("path", "value", "sentence"),
    [
        (["format"], "roster", "“format” should be “cometfall-map”"),
        (["version"], 2, "“version” is 2, which needs a newer"),
        (["width"], None, "“width” is missing"),
        (["boarders"], [], "“boarders” is not a field"),
        (["territories", 1, "type"], "swamp", "entry 2 → “type” should be urban, riverfront"),
        (["territories", 1, "name"], "mill lane", "entry 2 → “name” is the same as that of entry 1"),
        (["territories", 1, "name"], "a\0b", "entry 2 → “name” will not do"),
        (["territories", 1, "at"], [900, 1], "entry 2 → “at” is off the map"),
        (["territories", 1, "at"], [201, 150], "entry 2 → “at” is too close to Mill Lane"),
        (["territories", 1, "at"], [float("nan"), 1], "“at” → entry 1 should be a finite number"),
        (["territories", 1, "key"], "perhaps", "“key” should be a valid boolean"),
        (["borders", 0], [1, 9], "“borders” → entry 1 names “9”"),
        (["borders", 0], [1, "Mill Lane"], "joins a territory to itself"),
        (["picture"], "map.png", "“picture” should be the picture itself"),
        (["picture"], base64.b64encode(b"<svg/>").decode(), "“picture” cannot be used. SVG"),
    ],
)
def test_a_bad_field_is_refused_by_name(path, value, sentence):
    with pytest.raises(Refusal, match=sentence):
        read(changed(json.loads(EXAMPLE), path, value))


def test_a_city_that_could_not_be_drawn_is_refused(desk):
    saved = desk.saved()
    for path, value, sentence in [
        (["territories", 0, "outline"], None, "“outline” is missing"),
        (["territories", 0, "outline"], [[0, 0], [5000, 0], [5000, 5000], [0, 5000]], "at most 900 across"),
        (["city", "wall"], [[0, 0], [9, 9], [0, 9], [9, 0]], "“wall” crosses itself"),
    ]:
        assert sentence in desk.upload(json.dumps(changed(json.loads(saved), path, value)).encode(), "file")


@pytest.mark.parametrize(
    ("content", "sentence"),
    [
        (b'{\n"format": "cometfall-map"\n"version": 1}', "line 3, column 1"),
        (b'{"width": 1, "width": 2}', "“width” is given twice"),
        (b"\x89PNG\r\n", "not a map file"),
        (b"[" * 100_000, "too deep"),
    ],
    ids=["comma", "twice", "picture", "deep"],
)
def test_what_is_not_a_map_is_refused(content, sentence):
    with pytest.raises(Refusal, match=sentence):
        read(content)
