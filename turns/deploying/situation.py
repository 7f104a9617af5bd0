"""What every deployment asks first: is there a map, whose ground is this, and has a battle begun."""

from dataclasses import dataclass
from functools import cached_property

from campaign.models import Campaign, Phase, Player, Status, Turn
from campaign.operations import Operation
from rulebook import roster as values
from rulebook.refusal import Refusal
from rulebook.wording import listed
from scenarios import engaged
from territories.boards import Survey, survey
from territories.models import Force, Territory
from warbands import rosters
from warbands.models import Roster


def running_turn(campaign: Campaign, turn: Turn | None) -> Turn:
    if not campaign.ruleset.settings.has_map:
        raise Refusal(
            "This campaign has no map, so it has no ground to defend and no territory fund to spend.", "SCN-4"
        )
    if campaign.status == Status.FINISHED:
        raise Refusal("The campaign is over.")
    if turn is None or campaign.status != Status.RUNNING:
        raise Refusal("That must wait until the first turn has begun.")
    if turn.closing:
        raise Refusal(f"{turn.get_phase_display()} has just closed. Try again in a moment.", "TRN-2")
    return turn


@dataclass
class Situation:
    """One player's position. It is read once, so make a new one after a change."""

    campaign: Campaign
    turn: Turn
    player: Player

    @cached_property
    def rows(self) -> Survey:
        return survey(self.campaign)

    @property
    def own_ground(self) -> list[Territory]:
        owned = (row for row in self.rows.territories.values() if row.owner_id == self.player.pk)
        return sorted(owned, key=lambda row: row.name)

    def territory(self, number: int) -> Territory:
        for row in self.rows.territories.values():
            if row.number == number:
                return row
        raise Refusal("That territory is not on the map.", field="territory")

    def rivals_in(self, territory: Territory) -> str:
        board = self.rows.board
        return listed(map(board.player_name, board.rivals_at(territory.key, self.player.key)))

    def check_own(self, territory: Territory, rule: str) -> None:
        if territory.owner_id != self.player.pk:
            raise Refusal(f"{self.player} does not own {territory}.", rule, field="territory")

    def check_own_and_quiet(self, territory: Territory, rule: str) -> None:
        self.check_own(territory, rule)
        if rivals := self.rivals_in(territory):
            raise Refusal(f"{territory} is contested: forces of {rivals} are there.", rule, field="territory")

    def check_not_begun(self, territory: Territory | None, rule: str) -> None:
        in_combat = self.turn.phase == Phase.COMBAT
        if in_combat and territory and self.rivals_in(territory) and engaged.has_begun(self.turn, territory):
            raise Refusal(f"The battle for {territory} has begun.", rule, field="territory")


@dataclass
class Camp(Situation):
    """The same, as one warband sees it."""

    roster: Roster

    @cached_property
    def value(self) -> values.Roster:
        return rosters.read(self.roster)

    @property
    def force(self) -> Force:
        self.check_in_play()
        return self._forces(Force.Kind.WARBAND)[0]

    @property
    def away(self) -> dict[int, Force]:
        """Its detached heroes, by warrior number."""
        return {force.hero.number: force for force in self._forces(Force.Kind.HERO) if force.hero}

    def check_in_play(self) -> None:
        if not self._forces(Force.Kind.WARBAND):
            raise Refusal(f"{self.roster} is not a warband on the map.")

    def check_not_engaged(self, rule: str) -> None:
        if self._engagement:
            raise Refusal(self._engagement, rule)

    @cached_property
    def _engagement(self) -> str:
        return engaged.why_engaged(self.roster)

    def _forces(self, kind: str) -> list[Force]:
        return [each for each in self.rows.forces.values() if (each.roster_id, each.kind) == (self.roster.pk, kind)]


def locked_camp(op: Operation, roster: Roster) -> Camp:
    roster = op.reload(roster)
    camp = Camp(op.campaign, running_turn(op.campaign, op.turn), roster.player, roster)
    op.rely_on(camp.force)
    return camp
