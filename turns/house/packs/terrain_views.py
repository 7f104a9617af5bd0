from collections import Counter
from typing import Any, get_args

from django import forms
from django.contrib import messages
from django.http import Http404, HttpResponse, QueryDict
from django.views.decorators.http import require_POST

from campaign.forms import MergingForm, NameField
from campaign.operations import Operation
from campaign.pages import organiser_view, page
from campaign.submits import act, attempt
from campaign.visibility import Viewer
from rulebook.map.terrain import Colour, Sign, TerrainType, core_terrain
from rulebook.ruleset import Ruleset
from territories.models import Territory
from turns.house.packs import terrain as writing

_LOOKS = {
    "urban": "Streets and houses",
    "riverfront": "Slate-roofed quays",
    "park": "Trees and lawns",
    "necropolis": "Tombs and graves",
    "tainted": "Ruins and wyrdstone",
}
_PLAIN = ("name", "income", "navigable", "look", "colour", "icon")


class TypeForm(MergingForm):
    name = NameField(max_length=30)
    income = forms.IntegerField(label="Income, in gc a turn", min_value=0, max_value=1000)
    navigable = forms.BooleanField(
        required=False, help_text="Warbands can sail along it, as along the riverfront, and it can be blockaded."
    )
    look = forms.ChoiceField(label="In a generated city, draw it as", choices=list(_LOOKS.items()))
    colour = forms.ChoiceField(choices=[(each, each) for each in get_args(Colour)])
    icon = forms.ChoiceField(choices=[(each, each) for each in get_args(Sign)])

    def __init__(self, data: QueryDict | None, rules: Ruleset, terrain: TerrainType) -> None:
        super().__init__(data, initial=self.values_of(terrain))
        self.rules = rules
        for key, each in rules.catalogue.lists.items():
            self.fields[f"list-{key}"] = forms.IntegerField(
                label=each.name, min_value=0, max_value=1000, required=False
            )
        self.remember()

    @staticmethod
    def values_of(terrain: TerrainType) -> dict[str, Any]:
        by_list = {f"list-{key}": gold for key, gold in terrain.income_by_list.items()}
        return {name: getattr(terrain, name) for name in _PLAIN} | by_list

    @property
    def list_fields(self) -> list[forms.BoundField]:
        return [self[f"list-{key}"] for key in self.rules.catalogue.lists]

    def applied_to(self, terrain: TerrainType) -> TerrainType:
        now = self.values_of(terrain)
        given = now | self.laid_over({name: now.get(name) for name in self.held()})
        by_list = {name[5:]: gold for name, gold in given.items() if name not in _PLAIN and gold is not None}
        return TerrainType(**{name: given[name] for name in _PLAIN}, income_by_list=by_list)


@organiser_view
def types(viewer: Viewer) -> HttpResponse:
    rules, core = viewer.ruleset, core_terrain().types
    counts = Counter(Territory.objects.filter(campaign=viewer.campaign).values_list("kind", flat=True))
    rows = []
    for key in rules.terrain.types:
        each = writing.as_played(rules, key)
        others = [f"{rules.catalogue.lists[name].name} {gold}" for name, gold in each.income_by_list.items()]
        tag = "House" if key not in core else "Changed" * (each != core[key])
        rows.append({"key": key, "terrain": each, "others": others, "count": counts[key], "tag": tag})
    return page(viewer, "packs/types.html", {"rows": rows})


@organiser_view
def edit(viewer: Viewer, key: str = "") -> HttpResponse:
    rules = viewer.ruleset
    if key and key not in rules.terrain.types:
        raise Http404
    terrain = writing.as_played(rules, key) if key else TerrainType(name="", income=5)
    form = TypeForm(viewer.posted, rules, terrain)

    def save(op: Operation) -> None:
        if key:
            writing.edit_type(op, key, form.applied_to)
        else:
            writing.add_type(op, form.applied_to(terrain))

    if form.is_valid() and (
        done := attempt(viewer, "house.terrain", save, then=viewer.url("packs:terrain"), form=form)
    ):
        messages.success(viewer.request, f"{form.cleaned_data['name']} is saved.")
        return done
    context = {"form": form, "key": key, "terrain": terrain, "shipped": core_terrain().types.get(key)}
    return page(viewer, "packs/type.html", context)


@require_POST
@organiser_view
def remove(viewer: Viewer, key: str) -> HttpResponse:
    return act(viewer, "house.terrain", lambda op: writing.remove_type(op, key), then=viewer.url("packs:terrain"))
