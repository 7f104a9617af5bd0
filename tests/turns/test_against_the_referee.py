"""For random positions, the database after the phase tasks says what the referee says."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest
from django.db import transaction

from campaign.models import LogEntry, Player
from rulebook.referee import answer_all
from rulebook.refusal import Refusal
from scenarios import results
from scenarios.models import Battle
from territories.forces import place
from territories.models import Force, Territory
from tests.war import BORDERS, PLACES, War
from warbands import rosters
from warbands.models import Roster
from warbands.rosters import next_roster_number

pytestmark = pytest.mark.django_db
LISTS = ("dwarfs", "undead", "skaven")
UNITS = {"dwarfs": "dwarf-clansman", "undead": "zombie", "skaven": "verminkin"}
NUMBERS = range(1, len(PLACES) + 1)
POSITIONS = 16


def key(number):
    return number and f"{number:03}"


class Position:
    """Makes one random position twice over: as rows, and as a question."""

    def __init__(self, war, chance):
        self.war, self.chance = war, chance
        self.players = list(Player.objects.all())
        self.territories, self.forces, self.orders, self.rows = {}, {}, [], {}
        self._deal_land()
        for player in self.players:
            self._raise_forces(player)
        self.initiative = chance.sample(self.players, 3)
        with war.op() as op:
            op.change(op.turn, initiative=[player.seat for player in self.initiative])
        for name in chance.sample(sorted(self.forces), len(self.forces)):
            self._give_order(name)

    def _deal_land(self):
        chance = self.chance
        self.owners = {number: chance.choice([*self.players, *self.players, None]) for number in NUMBERS}
        for number, (_, kind) in zip(NUMBERS, PLACES, strict=True):
            owner, refuge, stand = self.owners[number], chance.choice(NUMBERS), chance.random() < 0.4
            built = ["blockade"] if kind == "riverfront" and chance.random() < 0.5 else []
            with self.war.op() as op:
                op.change(self.war.territory(number), owner=owner, refuge=self.war.territory(refuge), stand=stand)
            self.war.build(number, *built)
            facts = {"owner": owner and owner.key, "enhancements": built, "refuge": key(refuge), "stand": stand}
            self.territories[key(number)] = {"type": kind} | facts

    def _raise_forces(self, player):
        war, chance = self.war, self.chance
        own = [number for number in NUMBERS if self.owners[number] == player]
        first = war.warband(player)
        value, at = rosters.read(first.roster), chance.choice(own) if own and chance.random() < 0.9 else None
        models = value.models
        with war.op() as op:
            op.change(first, **dict.fromkeys(("territory", "began_at"), at and war.territory(at)))
            if own and chance.random() < 0.4:
                number = next_roster_number(player)
                second = op.create(Roster(player=player, number=number, name="", list_key=value.list_key, founded=True))
                rosters.store(op, second, replace(value, warriors=value.heroes))
                self._note(place(op, second, war.territory(chance.choice(own)), "warband"), len(value.heroes))
            if own and chance.random() < 0.4:
                hero = first.roster.warriors.get(number=2)
                self._note(place(op, first.roster, war.territory(chance.choice(own)), "hero", hero), 1)
                models -= 1
        self._note(first, models)
        for number in own:
            for _ in range(chance.choice([0, 1, 1, 2])):
                size = chance.choice([1, 1, 2, 5])
                self._note(war.station(player, number, UNITS[value.list_key], size), size)
            if chance.random() < 0.2:
                self._note(war.station(player, number, "warlock"), 1)

    def _note(self, force, models):
        at = force.territory and force.territory.key
        self.forces[force.key] = {"player": force.player.key, "kind": force.kind, "at": at, "models": models}
        self.rows[force.key] = force

    def _give_order(self, name):
        force = self.rows[name]
        if force.kind in ("warband", "defence"):
            with self.war.op() as op:
                op.change(force.roster, name=name)  # so that the log says whose order was refused
        for _ in range(8 if force.kind == "warband" else 2):
            to, fallback = self.chance.choice(NUMBERS), self.chance.choice([*NUMBERS, *[None] * 9])
            with suppress(Refusal):  # the app takes no order that could never work
                self.war.order(force.player, to, fallback, force)
                self.orders.append({"force": name, "to": key(to), "fallback": key(fallback)})
                return

    def play(self):
        """Returns the referee's answer, and the database's in the same shape."""
        war, winners, battles = self.war, {}, {}
        war.close()
        for battle in Battle.objects.all():
            sides = list(battle.sides.all())
            defender = next((side.player.key for side in sides if side.defends), None)
            attackers = sorted(side.player.key for side in sides if not side.defends)
            battles[battle.territory.key] = {"defender": defender, "attackers": attackers}
            if winner := self.chance.choice([None, *(side.player for side in sides)]):
                winners[battle.territory.key] = winner.key
            with war.op() as op:
                results.award(op, battle, winner, "By lot.")
        war.close()
        assert war.stage == "1-diplomacy"

        refusals = LogEntry.objects.filter(text__contains=" could not go to ").values_list("text", flat=True)
        stored = {
            "refused": sorted(text.split()[0] for text in refusals),
            "battles": battles,
            "owners": {row.key: row.owner and row.owner.key for row in Territory.objects.all()},
            "forces": {row.key: row.territory and row.territory.key for row in Force.objects.exclude(kind="hero")},
            "income": {player.key: war.fund(player) for player in self.players},
        }
        question = {
            "ask": "turn",
            "players": {player.key: player.list_key for player in self.players},
            "initiative": [player.key for player in self.initiative],
            "territories": self.territories,
            "borders": [[key(one), key(other)] for one, other in BORDERS],
            "forces": self.forces,
            "orders": self.orders,
            "winners": winners,
        }
        return answer_all([question])[0], stored


def test_the_database_after_the_phase_tasks_equals_the_referees_answer():
    """MOV-1 to MOV-5, TER-3, ENH-3, DEF-4, DEF-6, DEF-8, DEF-9, WAR-4, COM-1, COM-2, COM-4, COM-5, DIP-1."""
    war, seen = War(lists=LISTS), Counter()
    for seed in range(POSITIONS):
        with transaction.atomic():
            answer, stored = Position(war, Random(seed)).play()
            assert {name: answer.get(name, answer) for name in stored} == stored, f"seed {seed}"
            assert LogEntry.objects.filter(text__contains=" fled to ").count() == len(answer["fled"])
            seen.update({name: len(answer[name]) for name in ("refused", "battles", "fled")})
            transaction.set_rollback(True)
    assert min(seen.values()) >= 3, seen
