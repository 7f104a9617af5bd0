"""AMB-2: an ambush that has succeeded, until its battle opens. Until it has a terrain, only its defender is named."""

from dataclasses import replace

from django.urls import reverse

from campaign import ledger
from campaign.models import Player, Status, Turn
from campaign.operations import Operation
from rulebook.refusal import Refusal
from rulebook.scenarios.cache import as_facts, cache_of
from scenarios.ambuscade.marshalling import is_due
from scenarios.ambuscade.records import add_points, ambushes, in_the_field
from scenarios.ambuscade.spoils import share_out
from scenarios.engaged import why_engaged
from scenarios.engagements import Engagement, engagements
from scenarios.extra_games import open_extra_game
from scenarios.holdups import Holdup
from scenarios.models import Battle
from scenarios.models.ambushes import Ambush
from scenarios.mustering import Contingent
from warbands import rosters

SPRUNG = Ambush.State.SPRUNG


def choose_terrain(op: Operation, player: Player, terrain: str) -> None:
    ambush = ambushes(op.campaign, state=SPRUNG, defender__player=player, terrain="").first()
    if ambush is None or op.campaign.status != Status.RUNNING:
        raise Refusal(f"No ambush is waiting for {player} to choose its terrain.", "AMB-2")
    if terrain not in Ambush.Terrain.values:
        raise Refusal("Choose urban or rural terrain.", "AMB-2")
    op.change(ambush, terrain=terrain)
    text = f"{ambush.defender} made camp in {terrain} terrain, and the ambushers showed themselves: {ambush.attacker}."
    op.log(text, "AMB-2", icon="aim", headline=True)
    open_games(op)


def after_result(op: Operation, engagement: Engagement) -> None:
    share_out(op, engagement)


def open_games(op: Operation) -> None:
    if op.campaign.status != Status.RUNNING:
        return
    for ambush in ambushes(op.campaign, state=SPRUNG).exclude(terrain=""):
        warbands = (ambush.defender, ambush.attacker)
        if gone := [each for each in warbands if not in_the_field(each) or not rosters.read(each).active]:
            _lapse(op, ambush, f"{gone[0]} is no longer in the field")
        elif not any(why_engaged(each, counting_sale=False) for each in warbands):
            _open(op, ambush)


def lapse(op: Operation) -> None:
    for ambush in ambushes(op.campaign, state=SPRUNG):
        _lapse(op, ambush, "Combat closed before it was fought")


def holdups(turn: Turn) -> list[Holdup]:
    """The organiser may close Combat all the same."""
    sprung = ambushes(turn.campaign, state=SPRUNG)
    waiting = (_holdup(ambush, turn.campaign.slug) for ambush in sprung if in_the_field(ambush.defender))
    return [replace(each, text=f"{each.text} If Combat closes first, it lapses.") for each in waiting]


def todo(player: Player) -> list[Holdup]:
    campaign, found = player.campaign, []
    if campaign.status != Status.RUNNING:
        return []
    live = ambushes(campaign, defender__player=player, state__in=[SPRUNG, Ambush.State.OPENED])
    for ambush in live.exclude(battle__state=Battle.State.SETTLED):
        if not ambush.terrain and in_the_field(ambush.defender):
            found.append(_holdup(ambush, campaign.slug))
        elif ambush.battle and is_due(ambush, engagements(campaign, pk=ambush.battle.pk)[0]):
            url = reverse("ambuscade:marshalling", args=[campaign.slug, ambush.battle.number])
            text = "From your second turn of the ambuscade, roll for those who are away from the camp."
            found.append(Holdup(text, (player,), url, action="Marshal the warband"))
    return found


def _holdup(ambush: Ambush, slug: str) -> Holdup:
    url = reverse("ambuscade:ambush", args=[slug])
    if ambush.terrain:
        text = f"The ambush of {ambush.defender} by {ambush.attacker} opens when both are free of other games."
        return Holdup(text, (), url, unplayed=True, action="See the ambush")
    text = f"{ambush.defender} has been ambushed, and has yet to choose the terrain."
    return Holdup(text, (ambush.defender.player,), url, unplayed=True, action="Choose the terrain")


def _open(op: Operation, ambush: Ambush) -> None:
    attacker, defender = op.reload(ambush.attacker), op.reload(ambush.defender)
    gold, shards = ledger.balance(defender.treasury) if defender.treasury else ledger.Balance()
    facts = as_facts(ambush.terrain, cache_of(rosters.read(defender), gold, shards, op.ruleset.settings))
    news = f"{attacker} fell on the camp of {defender}."
    battle = open_extra_game(op, Battle.Occasion.AMBUSCADE, [Contingent(defender)], [Contingent(attacker)], news, facts)
    op.change(ambush, state=Ambush.State.OPENED, battle=battle)


def _lapse(op: Operation, ambush: Ambush, cause: str) -> None:
    """The attacker is not to lose a point by the defender's silence."""
    op.change(ambush, state=Ambush.State.LAPSED)
    op.log(f"The ambush of {ambush.defender} came to nothing: {cause}.", "AMB-2", icon="flag", signed=False)
    if in_the_field(ambush.attacker):
        add_points(op, ambush.attacker, 1)
        text = f"{ambush.attacker} got its Ambush Point back."
        op.log(text, "AMB-2", secret_to=[ambush.player], icon="aim", signed=False)
