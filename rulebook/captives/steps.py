"""The rolls that a captive's fate needs."""

from rulebook.postbattle.aftermath import Aftermath, Kinds
from rulebook.steps import Step


def sale_of(name: str, *, to_fund: bool) -> Step:
    return Step("slavers", "slavers", {"name": name, "to_fund": to_fund})


def _slavers_pay(after: Aftermath) -> None:
    name, to_fund = after.step.args["name"], after.step.args["to_fund"]
    gold = after.roll("price", after.rules.captives.slavers_pay, f"What do the slavers pay for {name}?").total
    after.gain(f"{name}, sold to slavers", gold=gold, to_fund=to_fund)
    after.say(f"The slavers pay {gold} gc for {name}{', into the territory fund' if to_fund else ''}.")


KINDS: Kinds = {"slavers": (_slavers_pay, "CAP-3")}
