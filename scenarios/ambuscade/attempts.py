"""AMB-1: declaring an ambush in secret, and finding out as Combat opens whether it succeeded."""

from uuid import UUID

from campaign.models import Campaign, Phase, Player, Turn
from campaign.operations import Operation
from campaign.timing import why_not_in
from rulebook.refusal import Refusal
from rulebook.scenarios.ambushing import Attempt, successes
from scenarios.ambuscade.records import add_points, ambushes, in_the_field, points_of
from scenarios.models.ambushes import Ambush
from warbands.models import Roster


def why_closed(campaign: Campaign, turn: Turn | None) -> str:
    """Why nobody can declare one just now, if so. With no map there is no Movement, so Diplomacy serves."""
    settings = campaign.ruleset.settings
    phase = Phase.MOVEMENT if settings.has_map else Phase.DIPLOMACY
    if not settings.ambuscades:
        return "This campaign has no ambushes. The organiser can allow them in its settings."
    rule = f"Ambushes are declared during {phase.label}"
    return why_not_in(phase, campaign, turn, rule, early="Nobody lies in wait until the campaign starts.")


def coming_turn(turn: Turn) -> int:
    """The turn whose Combat opens next."""
    return turn.number + (turn.phase != Phase.MOVEMENT)


def immune(campaign: Campaign, number: int) -> set[UUID]:
    """The players who defended an ambush in the turn before this one."""
    return {each.defender.player_id for each in ambushes(campaign, turn=number - 1, state=Ambush.State.OPENED)}


def why_not_attack(roster: Roster) -> str:
    if not in_the_field(roster):
        return f"{roster} is not a warband in the field."
    return "" if points_of(roster) else f"{roster} has no Ambush Point."


def why_not_target(roster: Roster, spared: set[UUID]) -> str:
    if not in_the_field(roster):
        return f"{roster} is not a warband in the field."
    return f"{roster.player} was the last turn’s victim, and is on guard." if roster.player_id in spared else ""


def declare(op: Operation, attacker: Roster, defender: Roster) -> None:
    """It takes the place of any that the player has declared for that turn."""
    number, attacker = _open_turn(op), op.reload(attacker)
    defender = op.glance(defender)  # were it relied on, a refused take-back would warn the victim
    if attacker.player_id == defender.player_id:
        raise Refusal("Choose a rival’s warband to ambush.", "AMB-1", field="against")
    if problem := why_not_attack(attacker) or why_not_target(defender, immune(op.campaign, number)):
        raise Refusal(problem, "AMB-1")
    if earlier := ambushes(op.campaign, turn=number, player=attacker.player).first():
        op.change(earlier, attacker=attacker, defender=defender)
    else:
        op.create(Ambush(turn=number, player=attacker.player, attacker=attacker, defender=defender))
    op.log(f"{attacker} will try to ambush {defender}.", "AMB-1", secret_to=[attacker.player], icon="aim")


def withdraw(op: Operation, player: Player) -> None:
    ambush = ambushes(op.campaign, turn=_open_turn(op), player=player).first()
    if ambush is None:
        raise Refusal(f"{player} has no ambush to call off.", "AMB-1")
    op.delete(ambush)
    op.log(f"{ambush.attacker} called off its ambush.", "AMB-1", secret_to=[player], icon="aim")


def resolve(op: Operation) -> None:
    """An attempt that can no longer be made costs nothing, and contests nothing."""
    if not Ambush.objects.filter(campaign=op.campaign, turn=op.turn_number).exists():
        return
    made: dict[Attempt, Ambush] = {}
    spared = immune(op.campaign, op.turn_number)
    for ambush in ambushes(op.campaign, turn=op.turn_number, state=Ambush.State.DECLARED):
        cause = why_not_attack(ambush.attacker) or why_not_target(ambush.defender, spared)
        if cause or not op.ruleset.settings.ambuscades:
            op.change(ambush, state=Ambush.State.LAPSED)
            _tell(op, ambush, f"was not attempted. {cause or 'The organiser has turned ambushes off.'}")
        else:
            made[Attempt(ambush.player.seat, ambush.defender.player.seat, points_of(ambush.attacker))] = ambush
    sprung = successes(list(made))
    for attempt, ambush in made.items():
        add_points(op, ambush.attacker, -1)
        op.change(ambush, state=Ambush.State.SPRUNG if attempt in sprung else Ambush.State.FAILED)
        if attempt in sprung:
            _tell(op, ambush, "succeeded, and cost an Ambush Point.")
            text = f"{ambush.defender} has been ambushed. By whom, nobody will know until it chooses the terrain."
            op.log(text, "AMB-2", icon="aim", headline=True, signed=False)
        else:
            _tell(op, ambush, "failed, and cost an Ambush Point: a rival with at least as many was in the way.")


def _tell(op: Operation, ambush: Ambush, how: str) -> None:
    text = f"The ambush of {ambush.defender} by {ambush.attacker} {how}"
    op.log(text, "AMB-1", secret_to=[ambush.player], icon="aim", signed=False)


def _open_turn(op: Operation) -> int:
    if (closed := why_closed(op.campaign, op.turn)) or op.turn is None:
        raise Refusal(closed, "AMB-1")
    return coming_turn(op.turn)
