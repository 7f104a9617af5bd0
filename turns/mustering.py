"""Setting a campaign up: its map, its settings, and seats that should not be in it."""

from django.db.models import Q

from accounts.models import User
from campaign import ledger, seating
from campaign.models import Campaign, Phase, Player, Prompt, Purse, Sequence, Status, Turn
from campaign.operations import Operation
from campaign.undo import standing
from rulebook.house_rules import ruleset_for
from rulebook.map.victory import share_goal
from rulebook.refusal import Refusal
from rulebook.ruleset import Ruleset
from rulebook.settings import Settings
from rulebook.wording import counted
from territories.boards import load_board
from territories.mapping import draw_city
from territories.models import Enhancement, Territory
from turns.arrivals.joining import claim_uniques
from turns.describing import settings_in_words
from turns.dice.publishing import seal_the_first_secrets
from turns.models.arrivals import RosterImport
from warbands import rosters
from warbands.lives import recording
from warbands.models import Item, Roster, Warrior

FIXED_AT_THE_START = ("homes", "starting_territories", "starting_fund", "wheel_of_time")


def create_campaign(op: Operation, founder: User, *, plays: bool) -> None:
    seating.open_campaign(op, founder)
    seal_the_first_secrets(op)
    if op.ruleset.settings.has_map:
        draw_city(op, op.campaign.seats)
    if plays:
        seating.add_seat(op, str(founder), user=founder)


def is_handmade(campaign: Campaign) -> bool:
    """Whether the map has been uploaded or edited since it was last drawn."""
    edits = standing(campaign).filter(Q(kind__startswith="map.") | Q(kind__startswith="territory."))
    last = edits.filter(journal__isnull=False).last()  # an operation that is still under way has no journal yet
    return last is not None and last.kind != "map.redraw"


def redraw_map(op: Operation, seats: int, *, discard: bool = False) -> None:
    if not op.ruleset.settings.has_map:
        raise Refusal("This campaign is played without a map.", "SCN-4")
    if is_handmade(op.campaign) and not discard:
        raise Refusal("This map has your own work in it. Tick the box to throw that away and draw a new one.")
    seated = Player.objects.filter(campaign=op.campaign).count()
    if seats < seated:
        raise Refusal(f"{seated} players have seats, so the map must be drawn for at least {seated}.", field="seats")
    draw_city(op, seats)
    op.change(op.campaign, seats=seats)


def change_settings(op: Operation, name: str, settings: Settings) -> None:
    old, turn = op.ruleset.settings, op.turn
    if op.campaign.status == Status.FINISHED:
        raise Refusal("The campaign is over, so its settings stay as they were played.")
    if op.campaign.status != Status.MUSTERING and any(
        getattr(old, each) != getattr(settings, each) for each in FIXED_AT_THE_START
    ):
        raise Refusal("The campaign has started, so how it starts can no longer be changed.", "TER-4")
    if turn and settings.victory.turns and settings.victory.turns < turn.number:
        raise Refusal(f"This is turn {turn.number} already, so it cannot end sooner than that.", field="turns")
    if (settings.movement, settings.pinning) != (old.movement, old.pinning) and _movement_has_begun(turn):
        raise Refusal(
            "Players have given orders under the present rules of movement. Change those once Movement has closed.",
            "MOV-6",
        )
    keys = Territory.objects.filter(campaign=op.campaign, is_key=True)
    if settings.victory.key_territories and op.campaign.status != Status.MUSTERING and not keys.exists():
        raise Refusal("No territory is marked as key. Mark some on the map first.", "VIC-1", field="key_territories")
    if settings.victory.share and settings.victory.share != old.victory.share and turn:
        board = load_board(op.campaign)
        goal = share_goal(settings.victory.share, len(board.territories))
        if ahead := [board.player_name(key) for key in board.players if len(board.owned_by(key)) >= goal]:
            cause = f"That share is {counted(goal, 'territory', 'territories')}, which would hand the win to {ahead[0]}"
            raise Refusal(f"{cause}. Choose a larger one, or end the campaign by your word.", "VIC-1", field="share")
    rules = ruleset_for(settings, op.campaign.house_rules)
    if settings.wheel_of_time and not old.wheel_of_time:
        _check_no_wyrdstone(op, rules)
    before, after = settings_in_words(old, op.ruleset), settings_in_words(settings, rules)
    for topic, words in after.items():
        if words != before[topic]:
            op.log(f"{op.actor} changed a setting. {topic}: {words}", icon="cog", headline=True)
    if name != op.campaign.name:
        op.log(f"{op.campaign} is now called {name}.", icon="cog")
    op.change(op.campaign, name=name, settings=settings.model_dump(mode="json"))


def _check_no_wyrdstone(op: Operation, rules: Ruleset) -> None:
    pins = Enhancement.objects.filter(campaign=op.campaign).exclude(scenario__in=["", *rules.library.scenarios])
    if pin := pins.first():
        cause = f"{pin.territory} is pinned to {op.ruleset.library.scenario(pin.scenario).name}"
        raise Refusal(f"{cause}, which this setting lacks. Remove that pin first.", "WOT-1", field="wheel_of_time")
    for purse in Purse.objects.filter(campaign=op.campaign):
        if ledger.balance(purse).shards:
            cause = f"{purse.player} holds wyrdstone, which this setting lacks"
            raise Refusal(f"{cause}. Correct that treasury first.", "WOT-3", field="wheel_of_time")


def _movement_has_begun(turn: Turn | None) -> bool:
    return bool(turn and turn.phase == Phase.MOVEMENT and (turn.orders.exists() or turn.readiness.exists()))


def remove_seat(op: Operation, player: Player) -> None:
    player = op.reload(player, "That seat has been removed already.")
    if op.campaign.status != Status.MUSTERING:
        raise Refusal("The campaign has started since you opened that page. Open the seat’s page again to remove it.")
    for roster in Roster.objects.filter(player=player, imports__joined=True):
        claim_uniques(op, None, rosters.read(roster))
    purses = list(Purse.objects.filter(player=player))
    for purse in purses:
        held = ledger.balance(purse)
        ledger.enter(op, purse, "The seat was removed", gold=-held.gold, shards=-held.shards)
    op.change_many((territory, {"owner": None}) for territory in Territory.objects.filter(owner=player))
    op.delete_many(RosterImport.objects.filter(player=player))
    recording.forget(op, list(Warrior.objects.filter(roster__player=player)))
    for model in (Item, Warrior):
        op.delete_many(model.objects.filter(roster__player=player))
    for owned in (Prompt, Sequence, Roster):
        op.delete_many(owned.objects.filter(player=player))
    op.delete_many([*purses, player])
    op.record.seat = player.seat
    op.log(f"{op.actor} removed the seat of {player}.", icon="players")
