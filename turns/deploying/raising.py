"""WAR-5: when a further warband may be raised, and where it appears."""

from campaign.models import Campaign, Phase, Player, Turn
from campaign.operations import Operation
from rulebook.refusal import Refusal
from rulebook.warbands.rating import rating
from rulebook.wording import counted
from territories.forces import place
from territories.models import Force
from turns.deploying.situation import Situation, running_turn
from turns.models import Readiness
from warbands import raising, rosters
from warbands.models import Roster


def check_may_raise(campaign: Campaign, turn: Turn | None, player: Player) -> Situation:
    turn = running_turn(campaign, turn)
    founded, most = rosters.warbands_of(campaign).filter(player=player).count(), campaign.ruleset.settings.most_warbands
    if not founded:
        raise Refusal(f"{player} must found a first warband before a second.", "WAR-5")
    if founded >= most:
        raise Refusal(
            f"A player may have {counted(most, 'warband')} in this campaign, and {player} has {founded}.", "WAR-5"
        )
    catalogue = campaign.ruleset.catalogue
    if problem := catalogue.withheld(catalogue.warband_list(player.list_key)):
        raise Refusal(f"{problem} No further warband can be founded from it.", "HOUSE-2")
    return Situation(campaign, turn, player)


def may_still_move(situation: Situation) -> bool:
    """Whether a warband founded now could be given an order this turn."""
    moved = Readiness.objects.filter(turn=situation.turn, player=situation.player, moved=True)
    return situation.turn.phase == Phase.MOVEMENT and not moved.exists()


def begin(op: Operation, player: Player) -> Roster:
    check_may_raise(op.campaign, op.turn, player)
    return raising.begin(op, player)


def found(op: Operation, player: Player, territory_number: int) -> Roster:
    """It appears where no rival stands, so it neither joins a battle that is drawn up nor needs a new one."""
    situation = check_may_raise(op.campaign, op.turn, player)
    territory = situation.territory(territory_number)
    situation.check_own_and_quiet(territory, "WAR-5")
    op.rely_on(territory)
    roster = raising.found(op, player)
    place(op, roster, territory, Force.Kind.WARBAND)
    value = rosters.read(roster)
    strength = f"{counted(value.models, 'model')}, rating {rating(value, op.ruleset.catalogue)}"
    op.log(f"{player} raised {roster} in {territory}: {strength}.", "WAR-5", icon="warband", headline=True)
    return roster
