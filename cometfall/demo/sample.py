"""The sample campaign: played by the computer for some turns, and then one seat is the visitor's."""

from django.contrib.auth.hashers import make_password
from django.db import transaction

from accounts.models import User
from campaign.models import Campaign, Phase, Player, Status
from campaign.operations import operation
from rulebook.settings import Settings, Victory
from rulebook.timetable import Absence, Deadline, Timetable
from territories.boards import survey
from turns.simulating import muster, play_phase
from turns.standings import standings

ORGANISER, PLAYER = "Organiser", "Visitor"
_TURNS_PLAYED = 3
_SEED = "ashes"
_LISTS = ("reikland", "undead", "sisters-of-sigmar", "skaven", "witch-hunters", "possessed")
_WEEK = Deadline(hours=7 * 24)
# With no table to play on, simulated battles carry the full stakes. Pinning makes an attack end in one.
_SETTINGS = Settings(
    victory=Victory(turns=12),
    pinning=True,
    timetable=Timetable(movement=_WEEK, combat=_WEEK, diplomacy=_WEEK, close_early=True),
    absence=Absence(away_after=None, spare_heroes=False, pays_less=False),
)


def is_needed() -> bool:
    return not Campaign.objects.filter(seed=_SEED, status=Status.RUNNING).exists()


def latest() -> Campaign:
    return Campaign.objects.filter(seed=_SEED).latest("created_at")


def seat(campaign: Campaign) -> Player | None:
    return Player.objects.filter(campaign=campaign, user=visitor(PLAYER)).first()


def visitor(name: str) -> User:
    """Known by its id, since a visitor may rename the account. It has no password."""
    fields = {"username": name, "password": make_password(None), "owns_site": name == ORGANISER}
    return User.objects.get_or_create(pk=1 if name == ORGANISER else 2, defaults=fields)[0]


@transaction.atomic  # A start that is cut short leaves no half of a sample.
def build() -> Campaign:
    quicker = _SETTINGS.model_copy(update={"movement": "sealed", "pinning": False})  # while nobody is watching
    campaign = muster("Ashes of the Stir", len(_LISTS), _SEED, quicker, _LISTS, organiser=visitor(ORGANISER))
    while campaign.stage(campaign.current_turn()) != f"{_TURNS_PLAYED}-{Phase.DIPLOMACY}":
        campaign = play_phase(campaign)
    challenger = standings(campaign, survey(campaign))[1].player
    with operation(campaign, None, "seat.claim") as op:
        op.change(op.campaign, settings=_SETTINGS.model_dump(mode="json"))
        op.change(challenger, user=visitor(PLAYER), computer="")
        op.log(f"{PLAYER} took over the seat of {challenger}.", icon="players", headline=True)
    return play_phase(campaign)
