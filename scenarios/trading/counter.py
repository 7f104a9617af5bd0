"""One warband's dealings at the trading post, within one operation."""

from dataclasses import dataclass

from campaign import ledger
from campaign.addresses import address_of
from campaign.operations import Operation
from rulebook import roster as values
from rulebook.refusal import Refusal
from rulebook.steps import Step
from rulebook.trading.gear import Stall, holding
from rulebook.warbands.gifts import Holding
from scenarios.market import Shopper, find_again, let_in
from warbands import errands, rosters
from warbands.models import Roster

ROLLED = "rolled"  # in the post's address, it keeps a finished errand on show


@dataclass(frozen=True)
class Counter:
    op: Operation
    roster: Roster
    stall: Stall  # as the operation began
    own_dice: bool

    @classmethod
    def open(cls, op: Operation, roster: Roster) -> "Counter":
        return cls.serve(op, find_again(op, roster))

    @classmethod
    def serve(cls, op: Operation, shopper: Shopper, *, own_dice: bool = False) -> "Counter":
        """For a warband that was found under the lock."""
        roster = let_in(op, shopper).roster
        return cls(op, roster, Stall(rosters.read_within(op, roster), op.ruleset, shopper.away), own_dice)

    def url(self, name: str, *more: object) -> str:
        return address_of(f"trading:{name}", self.op.campaign.slug, self.roster.player.seat, self.roster.number, *more)

    def held(self, number: int, name: str) -> Holding:
        """An item's number may be used again once it is gone, so an old page must also have its name right."""
        held = holding(self.stall.roster, number)
        if held.item.name != name:
            raise Refusal(f"{self.roster} no longer has that item.")
        return held

    def settle(self, value: values.Roster, gold: int, agreed: int, reason: str, rule: str) -> None:
        """`gold` comes in if it is above 0. `agreed` is the sum that the player was shown."""
        if abs(gold) != agreed:
            raise Refusal(f"That now comes to {abs(gold)} gc, not {agreed} gc. Nothing was changed.", rule)
        if self.roster.treasury is None:
            raise Refusal(f"{self.roster} has no treasury.")
        self.keep(value)
        ledger.enter(self.op, self.roster.treasury, reason, gold=gold, rule=rule)

    def keep(self, value: values.Roster) -> None:
        rosters.store(self.op, self.roster, value, "at the trading post")

    def tell(self, text: str, rule: str) -> str:
        self.op.log(text, rule, icon="stash")
        return text

    def roll(self, purpose: str, title: str, step: Step) -> None:
        """For what a market allows once: the step's key tells it from the others of its purpose."""
        self._start(f"{purpose}/{self.stall.roster.market.after or 'first'}/{step.key}", title, step)

    def roll_afresh(self, purpose: str, title: str, step: Step) -> None:
        """For what uses up an item, and so may be done any number of times."""
        earlier = self.roster.errands.filter(sequence__key__startswith=f"{self.roster.key}/{purpose}/").count()
        self._start(f"{purpose}/{earlier + 1}", title, step)

    def _start(self, key: str, title: str, step: Step) -> None:
        self.op.record.result = url = f"{self.url('post')}?{ROLLED}=1"
        errands.start(self.op, self.roster, key=key, title=title, steps=[step], url=url, app_dice=not self.own_dice)
