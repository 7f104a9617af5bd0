"""The single figures of the post-battle sequence, trading and recruiting, by topic."""

from collections.abc import Callable
from dataclasses import dataclass

from django import forms
from django.http import QueryDict

from rulebook.house.written import Written
from scenarios.library.fields import DiceField, number
from turns.house.fields import Numbers
from turns.house.figure_form import FigureForm

Figures = dict[str, forms.Field]  # by path, with dots between its steps


@dataclass(frozen=True)
class Topic:
    title: str
    rule: str
    figures: Callable[[], Figures]


def _figure(label: str, most: int, least: int = 0, help_text: str = "") -> forms.Field:
    return number(label, most, least, help_text, required=True)


def _experience() -> Figures:
    def track(whose: str) -> forms.Field:
        return Numbers(f"{whose} advance at", rising=True, help_text="Experience stops at the last of these.")

    return {
        "post_battle.awards.survival": _figure("For surviving a battle", 10),
        "post_battle.awards.winning_leader": _figure("For the winning leader", 10),
        "post_battle.awards.per_enemy": _figure("For each enemy out of action", 10),
        "post_battle.promoted_skill_lists": _figure("Skill lists for a promoted henchman", 5, 1),
        "post_battle.thresholds.hero": track("Heroes"),
        "post_battle.thresholds.henchman": track("Henchmen"),
        "post_battle.thresholds.hired-sword": track("Hired swords"),
    }


def _casualties() -> Figures:
    return {
        "post_battle.henchman_dies_on": _figure("A henchman dies on", 6, 0, "This or less on a D6."),
        "post_battle.pit_fight.charges_on": _figure("In the pits, the hero charges on", 6, 1, "This or more on a D6."),
        "post_battle.pit_fight.loser_rolls_up_to": _figure("Beaten there, he rolls up to", 66, 11, "On the D66."),
        "captives.slavers_pay": DiceField("Slavers pay for a captive"),
    }


def _exploring() -> Figures:
    return {"post_battle.dice_kept": _figure("Exploration dice kept", 12, 1, "The most that count, however many roll.")}


def _trading() -> Figures:
    return {
        "trading.search_dice": DiceField("The roll to find a rare item"),
        "trading.haggle_dice": DiceField("The roll that haggling takes off"),
        "trading.search_bonuses.streetwise.amount": _figure("Streetwise adds to a search", 6),
        "trading.search_bonuses.jewels.amount": _figure("Jewels add to a search", 6),
    }


def _recruiting() -> Figures:
    return {
        "recruiting.veterans": DiceField("Experience for hire after a battle"),
        "recruiting.gold_per_experience": _figure("Cost of a point of experience", 50, 0, "In gc."),
        "recruiting.meals.troll.models": _figure("Models that an unpaid Troll eats", 10, 1),
    }


TOPICS = {
    "experience": Topic("Experience awards and thresholds", "POST-4", _experience),
    "casualties": Topic("Henchmen’s deaths, the pits and slavers", "POST-2", _casualties),
    "exploring": Topic("Exploration dice", "POST-7", _exploring),
    "trading": Topic("Searching and haggling", "TRADE-2", _trading),
    "recruiting": Topic("Veterans and upkeep", "HIRE-2", _recruiting),
}


class TopicForm(FigureForm):
    def __init__(self, data: QueryDict | None, written: Written, topic: Topic) -> None:
        super().__init__(data, written)
        self.group()
        for dotted, control in topic.figures().items():
            path = dotted.split(".")
            if self.standing.at(path) is not None:  # a pack of house rules may have removed it
                self.place("-".join(path[1:]), path, control)
        self.remember()
