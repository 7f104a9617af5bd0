"""WOT-4: the rules that an organiser gives the special items."""

from collections.abc import Mapping

from django import forms
from django.http import QueryDict

from campaign.forms import MergingForm
from campaign.models import Status
from campaign.operations import Operation
from rulebook.refusal import Refusal
from rulebook.ruleset import Ruleset
from rulebook.wheel_of_time.figures import WheelFigures
from rulebook.wheel_of_time.pack import special_items

_LONGEST_RULES = 600


class ItemRulesForm(MergingForm):
    def __init__(self, data: QueryDict | None, rules: Ruleset) -> None:
        super().__init__(data, initial=_written(rules))
        for key in special_items():
            self.fields[key] = forms.CharField(
                label=rules.catalogue.items[key].name,
                max_length=_LONGEST_RULES,
                required=False,
                widget=forms.Textarea({"rows": 3}),
            )
        self.remember()

    def applied_to(self, rules: Ruleset) -> dict[str, str]:
        return self.laid_over(_written(rules))


def set_item_rules(op: Operation, typed: Mapping[str, str]) -> None:
    if op.campaign.status == Status.FINISHED:
        raise Refusal("The campaign is over, so its rules stay as they were played.")
    settings, old = op.ruleset.settings, _written(op.ruleset)
    new = {key: " ".join(words.split()) for key, words in typed.items()}
    for key, words in new.items():
        if words != old[key]:
            change = f"{op.ruleset.catalogue.items[key].name}: {words or 'no rules are set.'}"
            op.log(f"{op.actor} changed a special item. {change}", "WOT-4", icon="cog", headline=True)
    if new != old:
        figures = WheelFigures(item_rules={key: words for key, words in new.items() if words})
        op.change(op.campaign, settings=settings.model_copy(update={"wheel": figures}).model_dump(mode="json"))


def _written(rules: Ruleset) -> dict[str, str]:
    return {key: rules.settings.wheel.item_rules.get(key, "") for key in special_items()}
