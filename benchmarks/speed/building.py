"""Mustering the campaign that is measured."""

from dataclasses import dataclass, replace
from itertools import cycle
from random import Random
from typing import Literal

from accounts.models import User
from campaign import ledger, seating
from campaign.models import Campaign, Player, Purse
from campaign.operations import Operation, operation
from rulebook import roster as values
from rulebook.city.cells import divide
from rulebook.city.plan import MARGIN
from rulebook.city.plane import corners, rounded
from rulebook.defence.units import unit_types
from rulebook.dice import seeded_secret
from rulebook.settings import Settings, Victory
from rulebook.warbands import founding, limits
from rulebook.warbands.catalogue import Catalogue
from territories import forces
from territories.mapping import draw_city
from territories.models import Border, CityMap, Force, Territory
from turns import starting
from turns.dice.publishing import seal_the_first_secrets
from warbands import rosters
from warbands.founding import found_ready_made
from warbands.models import Roster

MODELS = 15
ORGANISER = "Organiser"
_LISTS = ("reikland", "undead", "skaven", "possessed", "orcs", "sisters-of-sigmar", "middenheim", "marienburg")


@dataclass(frozen=True)
class Size:
    name: str
    players: int
    warbands: int  # for each player
    territories: int


# A campaign seats 24 at most, so the larger one's players have five warbands each.
SIZES = {each.name: each for each in (Size("usual", 12, 1, 60), Size("tenfold", 24, 5, 600))}


def muster(size: Size, unplayed: Literal["organiser", "simulate"] = "organiser", surname: str = "") -> Campaign:
    """In turn 1. `surname` tells its people from another campaign's."""
    organiser = User.objects.create_user(ORGANISER + surname)
    settings = Settings(victory=Victory(turns=None), most_warbands=size.warbands + 1, unplayed=unplayed)
    hidden = seeded_secret(size.name, "hidden")
    campaign = seating.unsaved_campaign(size.name, size.players, settings, seed=size.name, hidden_secret=hidden)
    campaign.slug = size.name
    with operation(campaign, organiser, "campaign.create") as op:
        seating.open_campaign(op, organiser)
        seal_the_first_secrets(op)
        if size.warbands == 1:
            draw_city(op, size.players)
        else:
            _draw_wards(op, size.territories)
    for seat, list_key in zip(range(1, size.players + 1), cycle(_LISTS)):
        user = User.objects.create_user(f"Player {seat}{surname}")
        with operation(campaign, user, "seat.join") as op:
            found_ready_made(op, seating.add_seat(op, str(user), user=user), list_key)
    with operation(campaign, organiser, "campaign.start") as op:
        starting.start(op)
        _spread_out(op, size)
    return Campaign.objects.get(pk=campaign.pk)


def _draw_wards(op: Operation, count: int) -> None:
    """More than the city's generator has names for, or the editor allows."""
    chance = Random(count)
    cells = divide(chance, count)
    kinds = chance.choices(["urban", "park", "necropolis", "tainted"], [5, 1, 1, 1], k=count)
    rows = op.create_many(
        Territory(number=at + 1, name=f"Ward {at + 1}", kind=kinds[at], centre=rounded(cells.centres[at]), outline=ring)
        for at, ring in enumerate([rounded(spot) for spot in corners(shape)] for shape in cells.shapes)
    )
    op.create_many(Border(one=rows[a], other=rows[b]) for a, near in enumerate(cells.shared) for b in near if a < b)
    _, _, right, bottom = cells.wall.bounds
    op.create(CityMap(ground={"width": round(right) + MARGIN, "height": round(bottom) + MARGIN}))


def _spread_out(op: Operation, size: Size) -> None:
    """Every further warband starts in land of its own."""
    catalogue, free = op.ruleset.catalogue, list(Territory.objects.filter(campaign=op.campaign, owner=None))
    Random(size.name).shuffle(free)
    for player in Player.objects.filter(campaign=op.campaign):
        for number in range(2, size.warbands + 1):
            treasury = op.create(Purse(player=player, kind=Purse.Kind.TREASURY))
            row = Roster(player=player, number=number, name=f"Band {player.seat}.{number}", list_key=player.list_key)
            row.founded, row.treasury = True, treasury
            value = founding.ready_made(values.Roster(player.list_key, row.name), catalogue, player.list_key)
            rosters.store(op, op.create(row), value)
            forces.place(op, row, op.change(free.pop(), owner=player), Force.Kind.WARBAND)


def make_up_numbers(campaign: Campaign) -> None:
    """Every warband is brought to 15 models, with gold to spend."""
    with operation(campaign, None, "warband.muster") as op:
        for row, value in zip(found := list(rosters.warbands_of(campaign)), map(rosters.read, found), strict=True):
            rosters.store(op, row, _at_full_strength(value, op.ruleset.catalogue))
            if row.treasury and (short := 200 - ledger.balance(row.treasury).gold) > 0:
                ledger.enter(op, row.treasury, "A patron's gift", gold=short)


def _at_full_strength(roster: values.Roster, catalogue: Catalogue) -> values.Roster:
    unit = unit_types(catalogue.lists[roster.list_key])[0]
    while (short := MODELS - limits.size(roster, catalogue)) > 0:
        roster = founding.enlist(roster, catalogue, unit.key, models=min(short, 5))
    for group in reversed([each for each in roster.active if each.kind == "henchman"]):
        if (over := min(limits.size(roster, catalogue) - MODELS, group.models - 1)) > 0:
            roster = roster.with_warrior(replace(group, models=group.models - over))
    return roster
