"""HIRE-4: sending a warrior away, which need not wait for the trading post to open."""

from campaign.models import Campaign, Status
from campaign.operations import Operation
from rulebook.outcome import Outcome
from rulebook.postbattle.succession import SUCCESSION
from rulebook.recruiting import dismissing
from rulebook.refusal import Refusal
from rulebook.roster import Warrior
from rulebook.wording import counted
from scenarios.engaged import why_in_battle
from scenarios.market import why_closed
from scenarios.models import PostBattle
from scenarios.postbattle.sequence import current_stage
from scenarios.recruiting.hiring import start_errand
from warbands import errands, rosters
from warbands.models import Roster
from warbands.whereabouts import whereabouts


class Holds:
    """What keeps a warband's warriors from being dismissed just now, read once for all of them."""

    def __init__(self, campaign: Campaign, roster: Roster) -> None:
        unfinished = PostBattle.objects.filter(roster=roster, sequence__done=False).select_related("sequence")
        self._under_way = list(unfinished)
        self._away = whereabouts(roster).away
        self.on_everyone = self._on_everyone(campaign, roster)

    def on(self, warrior: Warrior) -> str:
        """Empty if he may go."""
        if self.on_everyone:
            return self.on_everyone
        if place := self._away.get(warrior.number):
            return f"{warrior.name} is away in {place.name}, and cannot be dismissed until he is back."
        # Or his gear could be saved from a roll that would lose it.
        for post_battle in self._under_way:
            fallen = {each.warrior for each in Outcome.from_json(post_battle.outcome).showings if each.out_of_action}
            if warrior.number in fallen and current_stage(post_battle.sequence) == "injuries":
                return f"The battle's injuries must be rolled before {warrior.name} can be dismissed."
        return ""

    def _on_everyone(self, campaign: Campaign, roster: Roster) -> str:
        if campaign.status != Status.RUNNING or roster.kind != Roster.Kind.WARBAND or not roster.founded:
            return why_closed(campaign, roster)
        if cause := why_in_battle(roster):
            return cause
        if errand := errands.unfinished(roster).first():
            return f"Finish this first: {errand.sequence.title}."
        # A step runs again from its start, so a dismissal now would change what its dice had meant.
        if any(post_battle.sequence.answers for post_battle in self._under_way):
            return "The post-battle sequence is in the middle of a step. Answer its question first."
        return ""


def dismiss(op: Operation, roster: Roster, number: int, models: int = 1) -> str:
    """Returns what the chronicle says of it."""
    roster = op.reload(roster)
    before = rosters.read(roster)
    warrior = before.warrior(number)
    if cause := Holds(op.campaign, roster).on(warrior):
        raise Refusal(cause, "HIRE-4")
    dismissal = dismissing.dismiss(before, op.ruleset, number, models)
    whole = models == warrior.models
    rosters.store(op, roster, dismissal.roster, "between battles" if whole else "by dismissal")
    who = warrior.name if whole else f"{models} of {warrior.name}"
    pieces = len(dismissal.left_behind)
    gear = f" The stash gained {counted(pieces, 'piece')} of gear." if pieces else ""
    news = f"{roster} dismissed {who}.{gear}"
    op.log(news, "HIRE-4", icon="retreat", headline=warrior.leader)
    if warrior.leader:
        start_errand(op, roster, f"warrior-{number}/succession", f"A new leader for {roster}", [SUCCESSION])
    return news
