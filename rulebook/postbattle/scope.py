"""What a table's effects are about, and the words and amounts that follow from that."""

from dataclasses import dataclass
from string import Template

from rulebook.postbattle.aftermath import Aftermath
from rulebook.postbattle.effects import Table


@dataclass(frozen=True)
class Scope:
    """The result that gave the effects, and the warrior whom they befall, if there is one."""

    source: str = ""
    warrior: int = 0
    rolled: int = 0
    table: Table | None = None


def amount_of(after: Aftermath, amount: int | str, question: str, scope: Scope) -> int:
    if isinstance(amount, int):
        return amount
    return scope.rolled if amount == "as-rolled" else after.roll("amount", amount, asking(after, question, scope)).total


def asking(after: Aftermath, question: str, scope: Scope) -> str:
    """A question names the result that it follows from, which the log has yet to show."""
    question = filled(after, question, scope)
    return f"{scope.source}. {question}" if scope.source else question


def filled(after: Aftermath, text: str, scope: Scope) -> str:
    words = {"warrior": after.roster.warrior(scope.warrior).name if scope.warrior else after.roster.name}
    if set(Template(text).get_identifiers()) - set(words):
        enemy, showing = after.enemy_of(scope.warrior), after.showing(scope.warrior)
        enemy_list = after.rules.catalogue.lists.get(enemy.list_key)
        leader = f"{enemy.leader} of {enemy.warband}" if enemy.leader else f"the leader of {enemy.warband}"
        words |= {
            "felled_by": f"{showing.felled_by} of {enemy.warband}" if showing.felled_by_hero else leader,
            "enemy": enemy.warband,
            "enemy_leader": leader,
            "enemy_list": enemy_list.name if enemy_list else "such",
        }
    return Template(text).safe_substitute(words)
