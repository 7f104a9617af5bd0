"""Small roster files, and somebody who takes them through the pages."""

import html
import re

from django.core.files.uploadedfile import SimpleUploadedFile

from campaign import ledger
from tests.club import client_of
from warbands import founding

# 5 models and 31 + 10 + 3 x 2 experience: rating 72. The Captain has a sword that nobody sells.
VETERANS = """
warband: The Grey Geese (Reikland)
gc: 4321
shards: 3
equipment: Rope and Hook
heros:
  - hero: Aldo (Mercenary Captain) [31XP]
    stats: M4, WS5, BS4, S3, T3, W1, I4, A1, Ld8
    weapons: Moon Sabre, Dagger
    rules: Leader, Goose Step
  - hero: Berit (Champion) [10XP]
    stats: M4, WS4, BS3, S3, T3, W1, I3, A1, Ld7
    weapons: Axe, Dagger
henchmen:
  - group: Goslings (3 Warriors) [2XP]
    stats: M4, WS3, BS3, S3, T3, W1, I3, A1, Ld7
    weapons: Spear, Dagger
"""
# Nothing here but the daggers is in any pack. 10 models and 24 + 8 + 7 x 1 experience: rating 89 and the Guide's own.
STRANGERS = """
warband: The Fen Folk (Bog Wardens)
gc: 200
shards: 2
heros:
  - hero: Old Reed (Marsh Reeve) [24XP]
    stats: M4, WS4, BS4, S4, T4, W1, I4, A2, Ld8
    weapons: Eel Glaive, Dagger
    rules: Leader, Mudlark
    skilllists: Combat, Speed
  - hero: Sedge (Lantern Bearer) [8XP]
    stats: M4, WS3, BS3, S3, T3, W1, I3, A1, Ld7
    weapons: Dagger
  - hero: Heron (Punt Guide) [0XP]
    stats: M4, WS3, BS3, S3, T3, W1, I3, A1, Ld7
    weapons: Eel Glaive
    hiredsword: true
henchmen:
  - group: Waders (7 Peat Cutters) [1XP]
    stats: M4, WS3, BS3, S3, T3, W1, I3, A1, Ld7
    weapons: Eel Glaive, Dagger
"""


class Porter:
    """`who` works on the import of `player`."""

    def __init__(self, club, player, who=None):
        self.club, self.player, self.client = club, player, client_of(who or player)
        self._seen = {}
        self.upload_url, self.preview_url = (
            club.url(f"arrivals:{each}", player.seat) for each in ("upload", "preview")
        )

    def post(self, url, data):
        reply = self.client.post(url, data, HTTP_REFERER=f"http://testserver{url}", follow=True)
        if reply.redirect_chain and reply.request["PATH_INFO"] == self.preview_url:
            self._seen = {self.club.campaign.revision: reply.text}
        return reply

    def paste(self, text):
        return self.post(self.upload_url, {"pasted": text})

    def upload(self, content):
        return self.post(self.upload_url, {"file": SimpleUploadedFile("roster", content)})

    def preview(self):
        """Fetched again only if the campaign has changed since it was last shown."""
        revision = self.club.campaign.revision
        if revision not in self._seen:
            self._seen = {revision: self.client.get(self.preview_url).text}
        return self._seen[revision]

    def press(self, do, on=None, **typed):
        """A button of the preview, or of an older copy of it."""
        fields = re.findall(r'<input type="\w+" name="(\w+)" value="([^"]*)"', on or self.preview())
        held = {name: html.unescape(value) for name, value in fields if name != "once"}
        return self.post(self.preview_url, held | typed | {"do": do})

    def bring(self, text):
        self.paste(text)
        return self.press("join")

    def match(self, written, label, page=None):
        """Follows the name's Match button, on the preview or on another page, and picks by label."""
        url = re.search(rf'href="([^"]+)" aria-label="Match {written}"', page or self.preview())[1]
        value = re.search(rf'<option value="([^"]+)"[^>]*>\s*{re.escape(label)}\s*<', self.client.get(url).text)[1]
        return self.post(url, {"chosen": value})

    @property
    def roster(self):
        return founding.first_warband(self.player)

    @property
    def treasury(self):
        return tuple(ledger.balance(self.roster.treasury))
