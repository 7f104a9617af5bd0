"""Keeps a small archive in this release's format, which every later release must be able to import."""

from io import BytesIO
from pathlib import Path

from PIL import Image

from accounts.models import User
from campaign import seating
from campaign.models import Campaign, Player
from campaign.operations import operation
from campaign.work import drain
from cometfall.archives.exporting import export_campaign
from cometfall.archives.upgrades import current_format
from rulebook.settings import Settings
from scenarios.models import Battle
from turns import rewinding
from turns.simulating import muster, play_phase
from warbands.lives import keepsakes
from warbands.models import Warrior

FOLDER = Path(__file__).parent
NOTES = "Owes Zoë 5 gc."


def play():
    """Two seats, up to the Movement after their first battle. Ilse then takes one, and has some notes undone."""
    greta, ilse = User.objects.create_user("Greta", owns_site=True), User.objects.create_user("Ilse")
    campaign = muster("Kept for Ever", 2, "release", Settings(pinning=True), ("reikland", "undead"), organiser=greta)
    while not (Battle.objects.exists() and campaign.current_turn().phase == "movement"):
        campaign = play_phase(campaign)
    seat = Player.objects.get(seat=1)
    with operation(campaign, ilse, "seat.claim") as op:
        seating.claim_seat(op, seat.claim_token, ilse)
    drain()
    leader = Warrior.objects.get(roster__player=seat, roster__number=1, number=1)
    with operation(campaign, ilse, "warrior.photograph", player=seat) as op:
        keepsakes.show_photograph(op, leader, *keepsakes.prepare_photograph(photograph()))
    for notes in (NOTES, "Owes nothing."):
        with operation(campaign, ilse, "warrior.notes", player=seat) as op:
            keepsakes.write_notes(op, leader, notes)
    with operation(campaign, greta, "undo") as undoing:
        rewinding.undo(undoing, op.record, "He does owe it.")
    drain()
    return Campaign.objects.get()


def photograph(colour="teal"):
    Image.new("RGB", (240, 200), colour).save(file := BytesIO(), "PNG")
    return file.getvalue()


def current():
    return FOLDER / f"campaign-format-{current_format()}.zip"


def keep(campaign):
    export_campaign(campaign, None, file := BytesIO())
    current().write_bytes(file.getvalue())
    drain()
    return current()


def kept():
    return sorted(FOLDER.glob("campaign-format-*.zip"))
