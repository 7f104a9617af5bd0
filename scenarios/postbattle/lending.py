"""WAR-3: a lent hero's one exploration die. Two battles decide it, so the first reported waits for the other."""

from dataclasses import dataclass

from campaign.models import Sequence
from rulebook.outcome import Outcome
from scenarios.engagements import Engagement, engagements
from scenarios.models import Battle, PostBattle


@dataclass(frozen=True)
class LentDice:
    """As far as can be told yet."""

    heroes: tuple[int, ...] = ()  # those whose dice this sequence rolls, by warrior number
    battles: tuple[Battle, ...] = ()  # that decide it
    awaited: Engagement | None = None  # one of them, which has no result
    behind: Sequence | None = None  # a lent hero's own sequence, which must end before he rejoins


def lent_dice(post_battle: PostBattle) -> LentDice:
    outcome, roster = Outcome.from_json(post_battle.outcome), post_battle.roster_id
    wanted = "lent-heroes" if outcome.part == "warband" else "warband"
    same_turn = engagements(
        post_battle.campaign,
        turn=post_battle.battle.turn_id,
        territory__isnull=False,
        sides__participants__roster=roster,
    )
    others = [
        (engagement, force)
        for engagement in same_turn
        for party in engagement.playing
        for participant, force in zip(party.side.participants.all(), party.lineup.forces, strict=True)
        if participant.roster_id == roster and force.part == wanted
    ]
    sequels = [each for engagement, _ in others for each in engagement.post_battles if each.roster_id == roster]
    battles = tuple(engagement.battle for engagement, _ in others)
    awaited = next((engagement for engagement, _ in others if not engagement.settled), None)

    if outcome.part == "lent-heroes":
        standing = tuple(showing.warrior for showing in outcome.showings if not showing.out_of_action)
        return LentDice(() if sequels else standing, battles, awaited if standing else None)
    theirs = [Outcome.from_json(each.outcome) for each in sequels]
    fallen = {showing.warrior for each in theirs for showing in each.showings if showing.out_of_action}
    unfit = fallen.union(*(each.sat_out for each in theirs))
    behind = next((each.sequence for each in sequels if not each.sequence.done), None)
    return LentDice(tuple(hero for hero in outcome.away if hero not in unfit), battles, awaited, behind)
