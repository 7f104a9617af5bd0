"""RES-4 to RES-7: the app's dice at the table. Each roll is a line of the log, so both phones show it."""

from collections.abc import Collection
from dataclasses import dataclass

from campaign.models import Player, Roll
from campaign.operations import Operation
from rulebook.dice import Rolled
from rulebook.refusal import Refusal
from rulebook.rescue import camp, watch
from rulebook.scenarios.muster import Muster
from scenarios.engagements import still_open
from scenarios.models import Battle
from scenarios.models.rescues import Rescue

RULES = {"moves": "RES-4", "spotting": "RES-5", "noise": "RES-6", "reinforcements": "RES-7"}


def topic(battle: Battle, helper: str) -> str:
    return f"{battle.topic}/{helper}"


@dataclass
class Table:
    """A Rescue in play, under the lock."""

    op: Operation
    battle: Battle
    muster: Muster

    def move_sentries(self) -> None:
        if not (posted := camp.sentries(self.muster)):
            raise Refusal("There are no sentries in this game.", "RES-4")
        rolled = self._roll("moves", len(posted))
        self._tell("moves", watch.moves_told(posted, rolled.faces), rolled)

    def look_out(self, look: str) -> None:
        """`look` is the key of a square of a spotting table."""
        initiatives = {sentry.initiative for sentry in camp.sentries(self.muster)}
        looks = {each.key: each for initiative in initiatives for row in watch.looks(initiative) for each in row}
        if (chosen := looks.get(look)) is None or chosen.needs is None:
            raise Refusal("No sentry can spot a rescuer there. Tap one of the scores in the table.", "RES-5")
        rolled = self._roll("spotting", 1)
        self._tell("spotting", chosen.told(rolled.total), rolled)

    def listen(self, rescuers: str) -> None:
        if rescuers not in map(str, watch.FACES):
            raise Refusal("Tap the number of rescuers who were in the fight.", "RES-6")
        rolled = self._roll("noise", 1)
        self._tell("noise", watch.noise_told(int(rescuers), rolled.total), rolled)

    def reinforce(self, ticked: Collection[str]) -> None:
        """`ticked` are the keys of those who have yet to arrive. The last die is for the edge."""
        reserves = camp.reserves(self.muster)
        if not (absent := [guard for guard in reserves if guard.key in ticked]):
            raise Refusal("Tick the heroes and groups that have yet to arrive.", "RES-7")
        rolled = self._roll("reinforcements", len(absent) + 1)
        *faces, edge = rolled.faces
        come = watch.arrivals(absent, faces)
        there = [guard.key for guard in reserves if guard in come or guard not in absent]
        self.op.change(Rescue.objects.get(battle=self.battle), arrived=there)
        self._tell("reinforcements", watch.arrivals_told(come, edge), rolled)

    def _roll(self, helper: str, dice: int) -> Rolled:
        stem = f"{self.battle.key}/{helper}/"
        made = Roll.objects.filter(campaign=self.op.campaign, key__startswith=stem)
        earlier = made.filter(operation__undone_by=None).count()  # DICE-1: an undone roll comes out the same again
        return self.op.roll(f"{dice}D6", f"{stem}{earlier + 1}")

    def _tell(self, helper: str, text: str, rolled: Rolled) -> None:
        self.op.log(text, RULES[helper], dice=[rolled], icon="dice", topic=topic(self.battle, helper))


def at_the_table(op: Operation, battle: Battle, player: Player) -> Table:
    engagement = still_open(op, battle)
    engagement.playing_party(player)
    if op.ruleset.settings.dice == "real":
        raise Refusal("This campaign is played with real dice. Throw them, and read the result here.", "POST-1")
    if not engagement.playable:
        raise Refusal("The sentries and rescuers have yet to be chosen.", "RES-2")
    return Table(op, engagement.battle, engagement.muster)
