"""The parts of a position. Each form gives the change that it makes, to be applied under the lock."""

from typing import Any

from django import forms
from django.http import QueryDict

from campaign.forms import MergingForm
from campaign.models import Player
from rulebook.defence import units, works
from rulebook.refusal import Refusal
from rulebook.ruleset import Ruleset
from territories.boards import Survey
from territories.models import Territory
from turns.under_way import position
from turns.under_way.position import Guard, Written
from turns.under_way.taking_up import defenders

_REDRAWN = {"invalid_choice": "The map has changed since you opened this page. Choose again."}


class TurnForm(forms.Form):
    turn = forms.IntegerField(
        label="The turn that is about to be played",
        help_text="It opens at its first phase, with a new roll for initiative.",
        min_value=1,
        max_value=position.LATEST_TURN,
    )

    def applied(self, written: Written, rows: Survey) -> Written:
        return written.model_copy(update={"turn": self.cleaned_data["turn"]})


class SeatForm(MergingForm):
    def __init__(self, data: QueryDict | None, player: Player, written: Written, rows: Survey) -> None:
        super().__init__(data)
        self.player = player
        places = sorted(rows.territories.values(), key=lambda territory: territory.number)

        def label(territory: Territory) -> str:
            owner = written.owner_of(territory, rows)
            return f"{territory.number}. {territory}{f', now with {owner}' if owner and owner != player else ''}"

        seat = written.seat(player)
        self.fields["fund"] = forms.IntegerField(
            label="Gold in the territory fund", min_value=0, max_value=position.MOST_GOLD, initial=seat.fund
        )
        self.fields["camp"] = forms.ChoiceField(
            label="Where the warband stands",
            choices=[("", "In its own land"), *((str(each.pk), f"{each.number}. {each}") for each in places)],
            required=False,
            initial=str(seat.camp or ""),
            error_messages=_REDRAWN,
        )
        self.fields["land"] = forms.MultipleChoiceField(
            label="Territories held",
            choices=[(str(each.pk), label(each)) for each in places],
            widget=forms.CheckboxSelectMultiple,
            required=False,
            initial=[str(each.pk) for each in written.land_of(player, rows)],
            error_messages=_REDRAWN,
        )
        self.remember()

    def applied(self, written: Written, rows: Survey) -> Written:
        """Only a box that the reader ticked or cleared changes hands, so an old tab takes nothing back."""
        seat, by_id = written.seat(self.player), {str(each.pk): each for each in rows.territories.values()}
        now = self.laid_over({"fund": seat.fund, "camp": str(seat.camp or "")})
        camp = by_id.get(now["camp"])
        written = written.with_seat(self.player, fund=now["fund"], camp=camp.pk if camp else None)
        ticked, shown = self.cleaned_data["land"], self._shown_land()
        for key, territory in by_id.items():
            if key in ticked and key not in shown:
                written = written.with_ground(territory, owner=self.player.pk)
            elif key in shown and key not in ticked and written.ground(territory).owner == self.player.pk:
                written = written.with_ground(territory, owner=None)
        return written

    def _shown_land(self) -> list[Any]:
        shown = self.cleaned_data["shown"]
        land = shown.get("land") if isinstance(shown, dict) else None
        return land if isinstance(land, list) else list(self.fields["land"].initial)


class WorksForm(forms.Form):
    def __init__(self, data: QueryDict | None, territory: Territory, written: Written, rules: Ruleset) -> None:
        super().__init__(data)
        self.territory, ground = territory, written.ground(territory)
        navigable = rules.terrain.types[territory.kind].navigable
        kinds = {key: each for key, each in rules.terrain.enhancements.items() if navigable or key != works.BLOCKADE}
        self.fields["enhancements"] = forms.MultipleChoiceField(
            label="Built here",
            choices=[(key, each.name) for key, each in kinds.items() if key != works.PINNED],
            widget=forms.CheckboxSelectMultiple,
            required=False,
            initial=list(ground.enhancements),
        )
        self.fields["scenario"] = forms.ChoiceField(
            label="Pinned scenario",
            choices=[("", "None"), *((each.key, each.name) for each in works.pinnable(rules))],
            required=False,
            initial=ground.scenario,
        )

    def applied(self, written: Written, rows: Survey) -> Written:
        scenario = self.cleaned_data["scenario"]
        kinds = dict.fromkeys([*self.cleaned_data["enhancements"], *([works.PINNED] if scenario else [])])
        return written.with_ground(self.territory, enhancements=tuple(kinds), scenario=scenario)


class GuardForm(forms.Form):
    def __init__(self, data: QueryDict | None, territory: Territory, owner: Player, rules: Ruleset) -> None:
        super().__init__(data)
        self.territory, self.list_key, self.rules = territory, owner.list_key, rules
        catalogue = rules.catalogue
        warband_list = catalogue.warband_list(owner.list_key)
        henchmen = [unit for unit in warband_list.units.values() if unit.kind == "henchman"]
        racks = [warband_list.equipment[unit.equipment] for unit in henchmen if unit.equipment]
        gear = dict.fromkeys(key for rack in racks for key in rack.prices if key not in rack.heroes_only)
        self.fields["unit"] = forms.ChoiceField(
            label="Type",
            choices=[
                (warband_list.name, [(unit.key, unit.called(2)) for unit in henchmen]),
                ("Hired defenders", [(each.key, each.name) for each in catalogue.hired_swords.values()]),
            ],
        )
        self.fields["models"] = forms.IntegerField(min_value=1, max_value=units.LARGEST_UNIT, initial=1)
        self.fields["experience"] = forms.IntegerField(
            label="Experience of each",
            help_text="Only for a group that retired from a warband, and brought it along.",
            min_value=0,
            max_value=rules.tables.most_experience("henchman"),
            initial=0,
        )
        self.fields["gear"] = forms.MultipleChoiceField(
            label="Each carries, besides any free dagger",
            choices=[(key, catalogue.items[key].name) for key in gear],
            widget=forms.CheckboxSelectMultiple,
            required=False,
        )

    def applied(self, written: Written, rows: Survey) -> Written:
        given, guards = self.cleaned_data, written.ground(self.territory).guards
        guard = Guard.model_validate(given | {"experience": min(given["experience"], position.MOST_EXPERIENCE)})
        defenders(guard, self.list_key, self.rules)
        if len(guards) >= position.MOST_GUARDS:
            raise Refusal(f"A territory can start with {position.MOST_GUARDS} defence units at most.")
        return written.with_ground(self.territory, guards=(*guards, guard))
