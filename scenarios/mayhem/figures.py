"""MAY-9: the organiser's figures in words, and changing them."""

from collections.abc import Iterator
from typing import NamedTuple

from campaign.models import Status
from campaign.operations import Operation
from rulebook.mayhem.amending import build
from rulebook.mayhem.figures import MayhemFigures
from rulebook.mayhem.fortune import ROLLS
from rulebook.refusal import Refusal
from rulebook.settings import Settings
from rulebook.wording import listed

_FINDS_QUOTED = 3  # more changed rows than this are logged by their rolls alone


class Number(NamedTuple):
    label: str
    unit: str
    switch: str = ""

    def reading(self, figure: int | None) -> str:
        return "" if figure is None else f"{figure} {self.unit}".strip()


NUMBERS = {
    "morghul_fee": Number("Morghul’s hire fee", "gc"),
    "morghul_upkeep": Number("Morghul’s upkeep", "gc"),
    "morghul_rating": Number("Morghul’s rating", ""),
    "harlequin_value": Number("The Harlequin reputation’s value", "", "reputations"),
    "hooligan_prize": Number("The prize for Hooligan’s Hatred", "gc", "bounties"),
    "hooligan_rise": Number("The rise of Hooligan’s Hatred each turn", "gc", "bounties"),
}


def numbers_in_play(settings: Settings) -> list[str]:
    return [name for name, each in NUMBERS.items() if not each.switch or getattr(settings, each.switch)]


def set_figures(op: Operation, figures: MayhemFigures) -> None:
    settings = op.ruleset.settings
    if op.campaign.status == Status.FINISHED:
        raise Refusal("The campaign is over, so its figures stay as they were played.")
    if changes := list(_changes(settings.mayhem, figures)):
        op.log(f"{op.actor} changed Mayhem’s figures. {' '.join(changes)}", "MAY-9", icon="cog", headline=True)
        op.change(op.campaign, settings=settings.model_copy(update={"mayhem": figures}).model_dump(mode="json"))


def _changes(old: MayhemFigures, new: MayhemFigures) -> Iterator[str]:
    for name, number in NUMBERS.items():
        if getattr(old, name) != (figure := getattr(new, name)):
            yield f"{number.label} is {number.reading(figure) or 'no longer set'}."
    if old.chest_is_heavy != new.chest_is_heavy:
        yield f"The free chest is {'heavy' if new.chest_is_heavy else 'not heavy'}."
    for kind in old.containers.values():
        if all(kind.name != other.name for other in new.containers.values()):
            yield f"The container “{kind.name}” is no longer sold."
    for kind in new.containers.values():
        if kind not in old.containers.values():
            yield f"The container “{kind.name}” ({build(kind)}) costs {kind.price} gc."
    rolls = [roll for roll in ROLLS if old.fortune.get(roll) != new.fortune.get(roll)]
    if len(rolls) > _FINDS_QUOTED:
        yield f"Random Fortune has changed for {'every roll' if len(rolls) == len(ROLLS) else listed(map(str, rolls))}."
        return
    for roll in rolls:
        yield f"Random Fortune {roll} is {f'“{new.fortune[roll]}”' if roll in new.fortune else 'empty'}."
