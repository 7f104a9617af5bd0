"""From the muster to turn 1 (TER-4)."""

from collections.abc import Mapping

from campaign import ledger
from campaign.models import Campaign, Player, Status
from campaign.operations import Operation
from rulebook.dice import derived_number
from rulebook.map import homes
from rulebook.map.victory import share_goal
from rulebook.refusal import Refusal
from rulebook.wording import listed
from territories.boards import Survey, store_board, survey
from territories.editor import checking
from territories.models import Force, Territory
from turns.clock import keeping
from turns.initiative import roll_order
from turns.models import HomePick
from turns.phases import open_turn
from warbands.rosters import warbands_of


def obstacle(campaign: Campaign) -> Refusal | None:
    """Why the campaign cannot start yet."""
    if campaign.status != Status.MUSTERING:
        return Refusal("The campaign has started already.")
    players = list(Player.objects.filter(campaign=campaign))
    if len(players) < 2:
        return Refusal("A campaign needs at least two players.")
    founded = set(warbands_of(campaign).values_list("player", flat=True))
    if late := [player.name for player in players if player.pk not in founded]:
        return Refusal(f"{listed(late)} {'has' if len(late) == 1 else 'have'} not founded a warband yet.")
    if campaign.ruleset.settings.has_map and (unplayable := checking.obstacle(campaign)):
        return unplayable
    settings, size = campaign.ruleset.settings, Territory.objects.filter(campaign=campaign).count()
    if (share := settings.victory.share) and share_goal(share, size) <= settings.starting_territories:
        return Refusal(f"Everybody would start with the {share}% of the map that wins. Raise it in Settings.", "VIC-1")
    keys = Territory.objects.filter(campaign=campaign, is_key=True)
    if campaign.ruleset.settings.victory.key_territories and not keys.exists():
        return Refusal("Key territories can win this campaign, and none is marked. Mark some on the map.", "VIC-1")
    return None


def start(op: Operation, placed: Mapping[str, str] | None = None) -> None:
    """`placed` holds the homes that the organiser has chosen, by player key; the others are drawn."""
    if refusal := obstacle(op.campaign):
        raise refusal
    op.record.closes_phase = True
    op.log(f"{op.actor} started the campaign." if op.actor else "The campaign started.", icon="gavel")
    if not op.ruleset.settings.has_map:
        op.change(op.campaign, status=Status.RUNNING)
        open_turn(op)
        return
    op.create_many(Force(player=roster.player, roster=roster) for roster in warbands_of(op.campaign))
    rows = survey(op.campaign)
    if op.ruleset.settings.homes == "draft":
        _open_draft(op, rows)
    else:
        _settle_in(op, rows, placed or {})


def whose_pick(campaign: Campaign) -> HomePick | None:
    return HomePick.objects.filter(campaign=campaign, home=None).select_related("player").first()


def homes_on_offer(campaign: Campaign, rows: Survey, player: Player) -> list[str]:
    return homes.legal_homes(rows.board, player.key, _picked(campaign), campaign.ruleset)


def pick_home(op: Operation, player: Player, home: str) -> None:
    pick = whose_pick(op.campaign)
    if pick is None:
        raise Refusal("Every home has been chosen.", "TER-4")
    if pick.player != player:
        raise Refusal(f"It is the turn of {pick.player} to choose a home.", "TER-4")
    rows = survey(op.campaign)
    homes.check_homes(rows.board, {**_picked(op.campaign), player.key: home})
    territory = rows.territories[home]
    offered = homes_on_offer(op.campaign, rows, player)
    if home not in offered:
        cause = "is a key territory" if territory.is_key else "would leave no room for everybody’s starting land"
        if not territory.is_key and not territory.is_home and all(rows.territories[key].is_home for key in offered):
            cause = "is not one of the homes marked on this map, which go first"
        raise Refusal(f"{territory} {cause}. Choose another home.", "TER-4")
    op.change(pick, home=territory)
    op.change_many((force, {"territory": territory}) for force in Force.objects.filter(player=player))
    op.log(f"{player} chose {territory} for a home.", "TER-4", icon="flag", headline=True)
    close_draft_if_done(op)


def close_draft_if_done(op: Operation) -> None:
    if whose_pick(op.campaign) is None:
        op.record.closes_phase = True
        _settle_in(op, survey(op.campaign), _picked(op.campaign))


def _picked(campaign: Campaign) -> dict[str, str]:
    picks = HomePick.objects.filter(campaign=campaign).select_related("player", "home")
    return {pick.player.key: pick.home.key for pick in picks if pick.home}


def _open_draft(op: Operation, rows: Survey) -> None:
    homes.draw_homes(rows.board, lambda _: 0, op.ruleset)  # refuses a map on which no draft could finish
    order = roll_order(op, list(rows.players.values()), "draft", "the draft of homes", "TER-4")
    op.create_many(HomePick(player=player, place=place) for place, player in enumerate(order, 1))
    op.change(op.campaign, status=Status.DRAFTING)
    keeping.start(op)


def _settle_in(op: Operation, rows: Survey, fixed: Mapping[str, str]) -> None:
    board = rows.board
    starts = homes.draw_homes(board, lambda key: derived_number(op.secret(), key), op.ruleset, fixed)
    for key, player in rows.players.items():
        for territory in starts[key].territories if key in starts else ():
            board = board.with_owner(territory, key)
        # Somebody whom the organiser gave land during the muster starts on it.
        home = starts[key].home if key in starts else board.owned_by(key)[0]
        for force in (force for force, row in rows.forces.items() if row.player == player):
            board = board.with_force_at(force, home)
        others = [board.territory_name(each) for each in board.owned_by(key) if each != home]
        rest = f", holding {listed(others)} too" if others else ""
        op.log(f"{player} started from {board.territory_name(home)}{rest}.", "TER-4", icon="flag", signed=False)
        ledger.enter(op, ledger.fund_of(player), "Starting fund", gold=op.ruleset.settings.starting_fund, rule="TER-4")
    store_board(op, rows.board, board)
    op.change(op.campaign, status=Status.RUNNING, overdue="")
    open_turn(op)
