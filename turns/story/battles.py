"""A battle, told in a few sentences."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from campaign.models import Player
from rulebook.scenarios.forces import Fighter
from rulebook.scenarios.report import Report
from rulebook.wording import counted, listed
from scenarios.engagements import Engagement, Party
from scenarios.models import Battle

_UPSET = 1.25  # how much higher a beaten side's rating must be to deserve a mention


@dataclass(frozen=True)
class Telling:
    battle: Battle
    players: list[Player]
    scenario: str
    text: str


def tell(engagement: Engagement) -> Telling:
    """Only from the result that stands: a sheet that is not yet agreed tells nothing."""
    battle, report = engagement.battle, engagement.report
    sentences = [_meeting(engagement), _outcome(engagement)]
    if report:
        sentences += [_toll(engagement, report), *_feat(engagement, report)]
    players = [party.player for party in engagement.parties]
    return Telling(battle, players, _scenario(engagement), " ".join(filter(None, sentences)))


def fighters(engagement: Engagement) -> dict[str, tuple[Fighter, Party]]:
    return {fighter.key: (fighter, party) for party in engagement.playing for fighter in party.lineup.fighters}


def _scenario(engagement: Engagement) -> str:
    battle = engagement.battle
    if battle.played:
        return str(battle.played["name"])
    printed = battle.campaign.ruleset.library.scenarios.get(battle.scenario)
    return printed.name if printed else ""


def _names(parties: list[Party]) -> str:
    return listed(party.lineup.name for party in parties)


def _meeting(engagement: Engagement) -> str:
    battle, parties = engagement.battle, engagement.parties
    holders = [party for party in parties if party.side.defends]
    comers = [party for party in parties if not party.side.defends]
    if battle.territory and holders and comers:
        return f"{_names(comers)} marched on {battle.territory}, and found {_names(holders)} waiting."
    if battle.territory:
        return f"{_names(parties)} came face to face in {battle.territory}."
    if battle.occasion == Battle.Occasion.RESCUE:
        return f"{_names(parties)} came to blows over a captive."
    if battle.occasion == Battle.Occasion.AMBUSCADE:
        return f"An ambush brought {_names(parties)} to blows."
    return f"{_names(parties)} crossed swords, with no ground at stake."


def _outcome(engagement: Engagement) -> str:
    battle, winner = engagement.battle, engagement.winner
    if not engagement.settled:
        return "The matter is not yet decided." if engagement.in_play else "The campaign ended before it was decided."
    how = battle.HOW_IT_ENDED.get(battle.ending, "")
    if winner is None:
        return f"It ended in a draw{how}."
    strongest = max(party.side.rating for party in engagement.parties)
    upset = battle.report and strongest >= _UPSET * winner.side.rating > 0
    odds = f", though rated only {winner.side.rating} against {strongest}" if upset else ""
    return f"{winner.lineup.name} {'stood firm' if winner.side.defends else 'carried the day'}{how}{odds}."


def _toll(engagement: Engagement, report: Report) -> str:
    losses = [(party.lineup, report.losses(party.lineup)) for party in engagement.playing]
    if not any(lost for _, lost in losses):
        return "Nobody was put out of action."
    (side, lost), *others = sorted(losses, key=lambda pair: -pair[1])
    first = f"{side.name} had {lost} of {counted(side.models, 'warrior')} put out of action"
    rest = [f"{each.name} {f'{lost} of {each.models}' if lost else 'none'}" for each, lost in others]
    *before, last = first, *rest
    return f"{', '.join(before)}, and {last}." if before else f"{last}."


def _feat(engagement: Engagement, report: Report) -> Iterator[str]:
    """Whoever felled the most, if that was more than one."""
    known = fighters(engagement)
    felled = Counter(casualty.by for casualty in report.casualties if casualty.by in known)
    if (most := max(felled.values(), default=0)) > 1:
        best = [known[key] for key, count in felled.items() if count == most]
        names = listed(f"{fighter.name} of {party.lineup.name}" for fighter, party in best)
        yield f"{names} struck down {most}{' each' if len(best) > 1 else ''}."
