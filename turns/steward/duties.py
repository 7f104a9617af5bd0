"""All that the app should do by itself in a campaign just now, the most pressing first."""

from collections.abc import Iterator
from functools import partial

from campaign.deeds import Deed
from campaign.models import Campaign, Phase, Player, Prompt, Status, Turn
from campaign.prompts import unanswered
from scenarios.postbattle.sequence import holds_up_combat
from scenarios.unplayed import duties as unplayed
from turns import phases
from turns.awaited import silent
from turns.clock.keeping import cut_off, is_held
from turns.computer import defending, managing, marching
from turns.computer.answering import answer
from turns.initiative import in_order
from turns.models import Readiness
from turns.starting import whose_pick
from turns.steward.closing import closing


def duties(campaign: Campaign) -> Iterator[Deed]:
    turn = campaign.current_turn()
    if campaign.status == Status.FINISHED or (turn and turn.closing):
        return
    overdue = campaign.overdue == campaign.stage(turn)
    if not overdue and is_held(campaign, turn):  # UNDO-6
        return
    players = list(Player.objects.filter(campaign=campaign, withdrawn=False))
    computers = [player for player in players if player.computer]
    if turn is None:
        yield from _before_the_war(campaign, computers, overdue)
        return
    if turn.phase == Phase.COMBAT:
        yield from unplayed.simulations(campaign, turn)
        yield from unplayed.for_computers(campaign, turn, computers)
        if overdue:
            yield from unplayed.at_the_deadline(campaign, turn, cut_off(campaign, turn))
    yield from _answers(campaign, computers)
    if overdue and turn.phase == Phase.COMBAT and campaign.ruleset.settings.absence.prompts == "app":
        yield from _post_battles(campaign)
    ready = set(Readiness.objects.filter(turn=turn, phase=turn.phase).values_list("player", flat=True))
    for player in in_order(turn, computers):
        if player.pk not in ready:
            yield from _play_phase(campaign, turn, player)
    yield from managing.replies(campaign, turn, computers)
    if overdue and turn.phase == Phase.MOVEMENT and campaign.ruleset.settings.absence.orders == "computer":
        for player in silent(turn):
            yield from marching.orders(campaign, turn, player)
    yield from closing(campaign, turn, players, overdue=overdue)


def _before_the_war(campaign: Campaign, computers: list[Player], overdue: bool) -> Iterator[Deed]:
    yield from _answers(campaign, computers)
    if campaign.status == Status.MUSTERING:
        for player in computers:
            yield from managing.found(campaign, player)
    elif (pick := whose_pick(campaign)) and (overdue or pick.player.computer):
        yield from marching.choose_home(campaign, pick.player)


def _answers(campaign: Campaign, players: list[Player]) -> Iterator[Deed]:
    for prompt in unanswered(campaign).filter(player__in=players).exclude(kind=Prompt.Kind.RULING):
        yield _answer(prompt)


def _post_battles(campaign: Campaign) -> Iterator[Deed]:
    """TIME-3: only what holds Combat up. A person's sale of wyrdstone, or errand, can wait for them."""
    asked = unanswered(campaign).filter(sequence__post_battle__isnull=False).select_related("sequence__post_battle")
    for prompt in asked:
        if prompt.sequence and holds_up_combat(prompt.sequence.post_battle):
            yield _answer(prompt)


def _answer(prompt: Prompt) -> Deed:
    return Deed("prompt.answer", partial(answer, prompt=prompt), prompt.player)


def _play_phase(campaign: Campaign, turn: Turn, player: Player) -> Iterator[Deed]:
    if turn.phase == Phase.MOVEMENT:
        yield from marching.orders(campaign, turn, player)
    elif turn.phase == Phase.DIPLOMACY:
        yield from managing.found(campaign, player)
        yield from managing.spend_treasury(campaign, turn, player)
        yield from defending.spend_fund(campaign, turn, player)
        yield Deed("phase.ready", lambda op: phases.set_ready(op, player, True), player)
