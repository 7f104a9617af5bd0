from defusedxml import ElementTree
from django.test import RequestFactory

from campaign.visibility import Viewer
from territories.plates import plates


def plates_of(club):
    return plates(Viewer(RequestFactory().get("/"), club.organiser, club.campaign))


def test_a_plate_shows_the_owners_and_tokens_that_it_is_given(city):
    ilse, otto, _ = city.club.players
    with city.club.op() as op:
        op.change(city.place(2), name="<b>&")
    tokens = [(2, ilse), (2, otto), (99, ilse)]
    drawn = plates_of(city.club).draw({2: otto, 99: ilse}, tokens, label='"Then"', name="then", marked={2, 99})
    root = ElementTree.fromstring(drawn)
    by_id = {each.get("id"): each for each in root.iter()}
    assert root.get("aria-label") == '"Then"'
    assert [by_id[f"then-{number}"].get("class") for number in (1, 2)] == ["plot", f"plot colour-{otto.colour}"]
    title, outline, emblem = by_id["then-2"]
    assert (title.text, emblem.get("href").partition("#")[2]) == ("<b>&", otto.emblem)
    assert by_id["then-marked"][0].get("d") == outline.get("d")
    one, other = (piece[0] for piece in by_id["then-tokens"])
    assert int(other.get("cx")) - int(one.get("cx")) >= 2 * int(one.get("r"))


def test_there_are_no_plates_without_a_map(club):
    assert plates_of(club) is None
