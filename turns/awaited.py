"""Who the campaign is waiting for. None of it is secret."""

from dataclasses import dataclass, replace
from uuid import UUID

from django.db.models import Exists, OuterRef, QuerySet, Subquery

from campaign.models import Campaign, Phase, Player, Status, Turn
from campaign.prepared import prepared
from scenarios import battles
from scenarios.games import Games
from scenarios.offers import obstacles
from territories.models import Force
from turns.initiative import in_order
from turns.models import HomePick, Order, Readiness
from turns.orders import with_forces_to_order
from warbands.models import Roster, Warrior
from warbands.rosters import warbands_of


@dataclass(frozen=True)
class Progress:
    player: Player
    state: str
    awaited: bool
    moved: bool = False
    can_play: bool = True  # in Combat: whether they have a warband for a friendly


def roll_call(
    campaign: Campaign,
    turn: Turn | None,
    players: list[Player],
    games: Games | None = None,
    armed: set[UUID] | None = None,
) -> list[Progress]:
    """Every player, in the order in which they act. `armed` is those who have a warband with somebody in it."""
    status, players = campaign.status, [player for player in players if not player.withdrawn]
    if status == Status.MUSTERING:
        return _mustering(campaign, players)
    if status == Status.DRAFTING:
        return _drafting(campaign)
    if turn is None or status == Status.FINISHED:
        return []
    players = in_order(turn, players)
    if turn.phase == Phase.COMBAT:
        return _combat(campaign, games or Games(turn), players, set(_armed(campaign)) if armed is None else armed)
    marks = _marks(campaign, turn, turn.phase)
    moved = {pk: mark for pk, mark, _ in marks}
    acting = {pk for pk, _, mobile in marks if mobile or turn.phase != Phase.MOVEMENT}
    words = {True: "Moved", False: "Ready", None: "Not ready"}
    return [
        Progress(each, words[moved[each.pk]], moved[each.pk] is None, bool(moved[each.pk]))
        if each.pk in acting
        else Progress(each, "No warband", False)
        for each in players
    ]


def with_a_friendly(progress: list[Progress]) -> list[Player]:
    """SCN-4: Combat does not wait for them, but they have a game to play."""
    return [each.player for each in progress if each.state == battles.FRIENDLY_TO_PLAY]


def silent(turn: Turn) -> list[Player]:
    """TIME-3: the people with something to move who have neither saved an order nor said that they are ready."""
    heard = set(Readiness.objects.filter(turn=turn, phase=Phase.MOVEMENT).values_list("player", flat=True))
    heard |= set(Order.objects.filter(turn=turn).values_list("force__player", flat=True))
    return in_order(turn, Player.objects.filter(pk__in=with_forces_to_order(turn.campaign) - heard, computer=""))


@prepared
def _marks(campaign: Campaign, turn: Turn, phase: str) -> "QuerySet[Player, tuple[UUID, bool | None, bool]]":
    """For each seat: whether it has moved (None until it is ready), and whether it has a force to order."""
    ready = Readiness.objects.filter(turn=turn, phase=phase, player=OuterRef("pk")).values("moved")
    mobile = Force.objects.filter(player=OuterRef("pk"), kind__in=[Force.Kind.WARBAND, Force.Kind.DEFENCE])
    return Player.objects.filter(campaign=campaign).values_list("pk", Subquery(ready), Exists(mobile))


@prepared
def _armed(campaign: Campaign) -> "QuerySet[Roster, UUID]":
    manned = Exists(Warrior.objects.filter(roster=OuterRef("pk"), status="active"))
    return warbands_of(campaign).filter(manned).values_list("player", flat=True)


def _combat(campaign: Campaign, games: Games, players: list[Player], armed: set[UUID]) -> list[Progress]:
    """TIME-2: where Combat closes early, it also waits for those who might still want a friendly."""
    settings, turn = campaign.ruleset.settings, games.turn
    fighting = battles.progress(turn, games)

    def in_battles(player: Player) -> Progress:
        state, awaited = fighting.get(player, ("No battle" if player.pk in armed else "No warband", False))
        return Progress(player, state, awaited, can_play=player.pk in armed)

    found = [in_battles(player) for player in players]
    if not settings.timetable.close_early or settings.friendlies == "nobody":
        return found
    more_games = settings.friendlies == "anybody" or not settings.has_map
    done = {pk for pk, mark, _ in _marks(campaign, turn, Phase.COMBAT) if mark is not None}
    if more_games and settings.friendlies_a_turn is not None:
        spent = _played_out(turn, [each.player for each in found if each.state == "Done"])
        found = [replace(each, can_play=False) if each.player.pk in spent else each for each in found]
    able = [each for each in found if each.can_play]
    free = [each.player for each in able if each.player not in fighting or (more_games and each.state == "Done")]
    may_play = [player for player in free if player.pk not in done]

    def with_friendlies(each: Progress) -> Progress:
        if each.player not in free or each.player.computer:
            return each
        if each.player not in may_play:
            return Progress(each.player, "No more games", False)
        return Progress(each.player, "May want a game", True) if more_games or len(may_play) > 1 else each

    return [with_friendlies(each) for each in found]


def _played_out(turn: Turn, players: list[Player]) -> set[UUID]:
    """SCN-4: those of them who have no warband that may have another game this turn."""
    warbands = list(warbands_of(turn.campaign).filter(player__in=players))
    barred = obstacles(warbands, turn, turn.campaign.ruleset.settings)
    return {each.pk for each in players} - {each.player_id for each in warbands if not barred[each.pk]}


def _mustering(campaign: Campaign, players: list[Player]) -> list[Progress]:
    founded = dict(Roster.objects.filter(campaign=campaign).values_list("player", "founded"))
    words = {True: "Founded", False: "Recruiting", None: "No warband yet"}
    return [Progress(player, words[founded.get(player.pk)], not founded.get(player.pk)) for player in players]


def _drafting(campaign: Campaign) -> list[Progress]:
    picks = list(HomePick.objects.filter(campaign=campaign).select_related("player", "home"))
    now = next((pick for pick in picks if pick.home is None), None)
    return [
        Progress(pick.player, pick.home.name if pick.home else "Choosing" if pick == now else "To come", pick == now)
        for pick in picks
    ]
