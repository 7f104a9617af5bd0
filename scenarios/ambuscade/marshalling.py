"""AMB-7: making and recording the defender's marshalling rolls, one turn of the game at a time."""

from collections.abc import Mapping
from dataclasses import asdict, replace

from campaign.operations import Operation
from rulebook.refusal import Refusal
from rulebook.scenarios.marshalling import EDGE_DIE, Call, next_turn, still_away
from scenarios.engagements import Engagement, still_open
from scenarios.models import Battle
from scenarios.models.ambushes import Ambush


def calls_of(ambush: Ambush) -> list[Call]:
    return [Call(**call) for call in ambush.calls]


def is_due(ambush: Ambush, engagement: Engagement) -> bool:
    return engagement.in_play and engagement.unplayed and bool(still_away(engagement.muster, calls_of(ambush)))


def marshal(op: Operation, battle: Battle, turn: int, bonus: int, typed: Mapping[str, str]) -> None:
    """`typed` holds real dice, by fighter. The app rolls for anybody else."""
    engagement, ambush, calls = _under_lock(op, battle)
    if turn != next_turn(calls):
        raise Refusal(f"Those rolls were for turn {turn}, and the next are for turn {next_turn(calls)}.", "AMB-7")
    if not (absent := still_away(engagement.muster, calls)):
        raise Refusal("Nobody is waiting to be marshalled.", "AMB-7")
    for fighter, name in absent:
        real, key = typed.get(fighter.key), f"{battle.key}/marshalling/turn-{turn}/{fighter.key}"
        if real is None and op.ruleset.settings.dice == "real":
            raise Refusal(f"This campaign is played with real dice. Say what {name} rolled.", "POST-1")
        dice = [op.roll("D6", key, real)]
        call = Call(turn, fighter.key, dice[0].total, bonus)
        if call.scatters and real is None:
            dice.append(op.roll(EDGE_DIE, f"{key}/edge"))
            call = replace(call, edge=dice[1].total)
        calls.append(call)
        text = f"Marshalling {name} in turn {turn}{f', at +{bonus}' if bonus else ''}. {call.reading}"
        op.log(text, "AMB-7", dice=dice, icon="dice", topic=battle.topic)
    op.change(ambush, calls=[asdict(call) for call in calls])


def take_back(op: Operation, battle: Battle, turn: int) -> None:
    """For a slip of the thumb. The chronicle keeps the rolls, and the app's would come out the same again."""
    _, ambush, calls = _under_lock(op, battle)
    if not calls or calls[-1].turn != turn:
        raise Refusal("Only the latest turn’s rolls can be taken back.", "AMB-7")
    op.change(ambush, calls=[asdict(call) for call in calls if call.turn != turn])
    op.log(f"The marshalling rolls of turn {turn} were taken back.", "AMB-7", icon="undo", topic=battle.topic)


def _under_lock(op: Operation, battle: Battle) -> tuple[Engagement, Ambush, list[Call]]:
    engagement = still_open(op, battle)
    ambush = Ambush.objects.get(battle=battle)
    return engagement, ambush, calls_of(ambush)
