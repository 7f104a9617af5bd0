"""A campaign with a map and warbands on it, built without the `turns` package."""

from rulebook.roster import CHARACTERISTICS
from territories.boards import load_board
from territories.mapping import draw_city
from territories.models import Force, Territory
from warbands.models import Roster, Warrior

WARBANDS = (("The Altdorf Blades", "reikland"), ("The Pale Court", "undead"), ("Clan Skritch", "skaven"))


def drawn(club):
    """The same map every time."""
    with club.op() as op:
        op.change(op.campaign, hidden_secret="comet")
        draw_city(op, op.campaign.seats)
    return club


class Settled:
    """Turn 1, Movement. Each player owns one territory, with a warband of 1 hero and 5 henchmen on it."""

    def __init__(self, club, homes=(1, 8, 15)):
        self.club = club
        self.forces = [
            self.add_warband(player, *warband, at=home)
            for player, warband, home in zip(club.players, WARBANDS, homes, strict=False)
        ]
        for player, home in zip(club.players, homes, strict=False):
            self.give(player, home)
        club.set_turn()

    def add_warband(self, player, name, list_key, at, number=1):
        profile = dict.fromkeys(CHARACTERISTICS, 3)
        with self.club.op() as op:
            op.change(player, list_key=list_key)
            roster = op.create(Roster(player=player, number=number, name=name, list_key=list_key, founded=True))
            units = {unit.kind: key for key, unit in op.ruleset.catalogue.lists[list_key].units.items()}
            op.create_many(
                Warrior(
                    roster=roster,
                    number=n,
                    name=kind,
                    unit=units[kind],
                    kind=kind,
                    base=profile,
                    size=size,
                    status=status,
                )
                for n, (kind, size, status) in enumerate(
                    [("hero", 1, "active"), ("henchman", 5, "active"), ("hero", 1, "dead")], 1
                )
            )
            home = self.place(at) if at else None
            return op.create(Force(player=player, number=number, roster=roster, territory=home, began_at=home))

    def place(self, number):
        return Territory.objects.get(campaign=self.club.campaign, number=number)

    def first(self, kind):
        return Territory.objects.filter(campaign=self.club.campaign, kind=kind).first()

    def give(self, player, *numbers):
        with self.club.op() as op:
            op.change_many((self.place(number), {"owner": player}) for number in numbers)

    def march(self, force, number):
        with self.club.op() as op:
            op.change(force, territory=self.place(number) if number else None)

    @property
    def board(self):
        return load_board(self.club.campaign)
