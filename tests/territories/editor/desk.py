"""An organiser at the editor's page, and pictures to upload."""

import html
import secrets
from io import BytesIO

from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils.html import strip_tags
from PIL import Image, ImageDraw

from campaign.models import OperationRecord
from campaign.undo import undo
from territories.editor.replacing import chart_of
from territories.models import CityMap, Territory
from tests.club import client_of

#  1 2 3
#  4 5 6
GRID = [(across, down) for down in (25, 75) for across in (17, 50, 83)]
GRID_BORDERS = [(1, 2), (1, 4), (2, 3), (2, 5), (3, 6), (4, 5), (5, 6)]


def encoded(image, kind="PNG", **options):
    content = BytesIO()
    image.save(content, kind, **options)
    return content.getvalue()


def sketch(size=(600, 400)):
    """Dark blocks, pale streets and a river."""
    image = Image.new("RGB", size, "#e8dcc0")
    pen = ImageDraw.Draw(image)
    for x in range(6, size[0], 44):
        for y in range(6, size[1], 36):
            pen.rectangle((x, y, x + 34, y + 26), fill=("#2b2622", "#a5593c", "#c9b68f", "#5d7a46")[x * y % 7 % 4])
    pen.line((0, size[1] * 0.8, size[0], size[1] * 0.7), fill="#4d86b0", width=30)
    return image


def words(response):
    return " ".join(html.unescape(strip_tags(response.text)).split())


class Desk:
    def __init__(self, club):
        self.club, self.client, self.url = club, client_of(club.organiser), club.url("editor:map")

    @property
    def city_map(self):
        return CityMap.objects.get(campaign=self.club.campaign)

    @property
    def borders(self):
        return chart_of(self.city_map).borders

    def place(self, number):
        return Territory.objects.get(campaign=self.club.campaign, number=number)

    def read(self):
        return words(self.client.get(self.url))

    def send(self, do, number=None, **fields):
        """Gives the page's words if it was refused, which must have changed nothing."""
        subject, before = self.place(number) if number else self.city_map, self.club.campaign.revision
        fields = {"do": do, "subject": subject.pk, "once": secrets.token_hex(4)} | fields
        response = self.client.post(self.url + (f"?territory={number}" if number else ""), fields)
        assert (response.status_code, self.club.campaign.revision - before) in ((303, 1), (422, 0))
        return words(response) if response.status_code == 422 else ""

    def upload(self, content=None, do="picture"):
        return self.send(do, **{do: SimpleUploadedFile("map", encoded(sketch()) if content is None else content)})

    def plot(self, points=GRID):
        assert not self.upload()
        for across, down in points:
            assert not self.send("add", across=across, down=down, kind="urban")
        return self

    def amend(self, number, **changes):
        row = self.place(number)
        fields = {"name": row.name, "kind": row.kind, "is_key": row.is_key, "is_home": row.is_home}
        return self.send("details", number, **fields | changes)

    def border(self, way, one, other, **fields):
        return self.send("border", one, other=self.place(other).pk, way=way, **fields)

    def saved(self):
        return self.client.get(self.club.url("editor:file")).content

    def undo(self):
        record = OperationRecord.objects.filter(campaign=self.club.campaign).latest("number")
        with self.club.op() as op:
            undo(op, record)
