"""The questions that are read from the post-battle tables."""

from typing import Annotated

from pydantic import Field

from rulebook.referee.question import Answer, Count, Face, Positive, Question, malformed
from rulebook.roster import Kind
from rulebook.ruleset import Ruleset


class Exploration(Question):
    dice: list[Face]

    def answer(self, rules: Ruleset) -> Answer:
        if not 1 <= len(self.dice) <= rules.tables.dice_kept:
            raise malformed("dice", f"must be the 1 to {rules.tables.dice_kept} dice kept, not {len(self.dice)}")
        return {"shards": rules.tables.shards_found(self.dice), "multiple": list(rules.tables.multiple(self.dice))}


class Sale(Question):
    shards: Count
    warriors: Positive

    def answer(self, rules: Ruleset) -> Answer:
        return {"gold": rules.tables.sale_price(self.shards, self.warriors)}


class Advances(Question):
    kind: Kind
    before: Annotated[Count, Field(alias="from")]
    to: Count

    def answer(self, rules: Ruleset) -> Answer:
        if self.to < self.before:
            raise malformed("to", f'must be at least "from" ({self.before}), not {self.to}')
        return {"advances": rules.tables.advances_due(self.kind, self.before, self.to)}


class Underdog(Question):
    gap: Count

    def answer(self, rules: Ruleset) -> Answer:
        return {"experience": rules.tables.underdog_bonus(self.gap)}
