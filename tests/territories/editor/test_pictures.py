import re
import struct
import zlib
from io import BytesIO

import pytest
from django.test import Client
from PIL import Image

from campaign.models import Picture
from campaign.pictures import MAP, prepare
from rulebook.refusal import Refusal
from tests.club import Club, client_of, make_user
from tests.territories.city import drawn
from tests.territories.editor.desk import encoded, sketch

pytestmark = pytest.mark.django_db


def stored(content):
    return Image.open(BytesIO(prepare(content, MAP).content))


def claiming(width, height):
    """A small PNG whose header gives this size."""
    png, header = encoded(sketch()), b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


def test_a_photo_is_turned_upright_scaled_down_and_stripped():
    photo, exif = Image.new("RGB", (3000, 1000), "white"), Image.Exif()
    photo.paste("black", (0, 0, 1500, 1000))
    exif[0x0112], exif[0x013B] = 6, "Greta of 4 Mill Lane"  # its left is the top; and the artist
    content = prepare(encoded(photo, "JPEG", exif=exif), MAP).content
    image = Image.open(BytesIO(content))
    assert (image.format, image.size) == ("WEBP", (800, 2400))
    assert image.getpixel((400, 100))[0] < 10 < 245 < image.getpixel((400, 2300))[0]
    assert b"Greta" not in content
    assert not image.getexif()


@pytest.mark.parametrize(
    ("mode", "ink", "kind", "red"),
    [("RGBA", (0, 0, 0, 0), "PNG", 237), ("I;16", 32896, "PNG", 128), ("CMYK", (0, 255, 255, 0), "JPEG", 255)],
)
def test_transparent_deep_and_printers_pictures_keep_their_look(mode, ink, kind, red):
    assert stored(encoded(Image.new(mode, (200, 200), ink), kind)).getpixel((9, 9))[0] == pytest.approx(red, abs=4)


BAD = {
    "svg": (lambda: b'<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg"/>', "SVG files are not accepted"),
    "text": (lambda: b"Dear Greta", "not a JPEG, PNG"),
    "pdf": (lambda: b"%PDF-1.7", "is a PDF"),
    "heic": (lambda: b"\0\0\0\x18ftypheic", "HEIC"),
    "short png": (lambda: encoded(sketch())[:900], "cut short"),
    "short jpeg": (lambda: encoded(sketch(), "JPEG")[:9000], "cut short"),
    "short webp": (lambda: encoded(sketch(), "WEBP")[:900], "damaged"),
    "bytes": (lambda: encoded(sketch()) + bytes(20 * 2**20), "larger than 20 MB"),
    "pixels": (lambda: claiming(9000, 8000), "9,000 by 8,000 pixels. The most is 64 megapixels"),
    "bomb": (lambda: claiming(60_000, 60_000), "too many pixels"),
    "tiny": (lambda: encoded(sketch((199, 300))), "at least 200"),
    "ribbon": (lambda: encoded(sketch((1100, 200))), "at most 5 times"),
}


@pytest.mark.parametrize("name", BAD)
def test_a_bad_picture_is_refused_with_its_cause(name):
    content, cause = BAD[name]
    with pytest.raises(Refusal, match=cause):
        prepare(content(), MAP)


def test_a_refused_upload_leaves_the_map_and_stores_nothing(desk):
    assert "SVG files are not accepted" in desk.upload(b"<svg/>")
    assert "That file is empty" in desk.upload(b"")
    assert "Choose a file first" in desk.send("picture")
    assert (desk.city_map.is_generated, Picture.objects.count()) == (True, 0)


def test_a_picture_is_stored_once_and_only_its_campaigns_members_may_fetch_it(desk):
    desk.upload()
    desk.plot([(50, 50)])
    member = client_of(desk.club.players[0])
    address = re.search(r'data-ground="([^"]+)"', member.get(desk.club.url("territories:map")).text)[1]
    reply = member.get(address)
    assert (reply["Content-Type"], reply.content) == ("image/webp", bytes(Picture.objects.get().content))
    assert {"private", "immutable"} <= set(reply["Cache-Control"].split(", "))
    assert [client.get(address).status_code for client in (client_of(make_user("Stranger")), Client())] == [404, 303]
    other = drawn(Club(names=("Wolf",), organiser="Hanna"))
    assert client_of(other.organiser).get(other.url("territories:picture", Picture.objects.get().pk)).status_code == 404
