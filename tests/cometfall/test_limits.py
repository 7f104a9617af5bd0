"""docs/limits.md says what the code does."""

import re

import pytest
from django import forms
from django.urls import get_resolver

from accounts.forms import ProfileForm
from campaign import pictures, prompts, seating
from campaign.forms import ArmsForm
from campaign.views import answering
from cometfall import screening
from cometfall import settings as site
from cometfall.archives import limits as archives
from rulebook import dice
from rulebook.refusal import Refusal
from rulebook.trading.buying import MOST_AT_ONCE
from rulebook.warbands.names import LONGEST_NAME
from scenarios import forms as battle_forms
from scenarios.dates.forms import DateForm
from scenarios.library import entry_forms, fields, scenario_forms, writing
from scenarios.mayhem import figures_form
from scenarios.tracker import recording
from territories import forms as territory_forms
from territories.editor import file_format, plotting
from tests.cometfall.test_forms import descendants
from tests.services import ROOT
from turns import settings_forms
from turns.deals import dealing
from turns.deals import forms as deal_forms
from warbands import forms as warband_forms
from warbands.lives.forms import LONGEST_NOTES

PAGE = (ROOT / "docs" / "limits.md").read_text(encoding="utf-8")
STATED = {thing: int(most.replace(",", "")) for thing, most in re.findall(r"^\| (.+) \| ([\d,]+) \|$", PAGE, re.M)}


def declared(module, name, bound="max_length"):
    """The bound of the field of that name, on which the module's forms must agree."""
    every = (form for form in descendants(forms.Form) if form.__module__ == module.__name__)
    [most] = {getattr(form.base_fields[name], bound) for form in every if name in form.base_fields}
    return most


def rate(action, per):
    return int(re.search(rf"(\d+)/{per}", site.ACCOUNT_RATE_LIMITS[action])[1])


def test_every_figure_on_the_page_is_the_codes_own():
    assert get_resolver().url_patterns  # which imports every form
    assert ProfileForm.base_fields["username"].max_length == ArmsForm.base_fields["name"].max_length
    tried_below = {thing: STATED[thing] for thing in ("Sides", "Multiplier", "Number added or taken away")}
    assert (
        tried_below
        | {
            "Players": seating.MOST_SEATS,
            "Territories": plotting.MOST_TERRITORIES,
            "Turns, when a length is set": declared(settings_forms, "turns", "max_value"),
            "Home-made scenarios": writing.MOST_SCENARIOS,
            "Entries in one part of a scenario": entry_forms.MOST_ENTRIES,
            "Rows of a home-made table": entry_forms.MOST_ROWS,
            "Tracker entries for a battle": recording.MOST_ENTRIES,
            "Pieces bought at once": MOST_AT_ONCE,
            "Gold or shards in one line of a deal": deal_forms._MOST,
            "Gold in one correction": declared(warband_forms, "gold", "max_value"),
            "Dice": dice.MOST_DICE,
            "A territory's name": declared(territory_forms, "name"),
            "An account's or a player's name": ArmsForm.base_fields["name"].max_length,
            "A warband's, warrior's or item's name": LONGEST_NAME,
            "A scenario's name": declared(scenario_forms, "name"),
            "A campaign's name": declared(settings_forms, "name"),
            "An answer in words to a prompt": prompts.LONGEST_WORDS,
            "Where a game is played": DateForm.base_fields["place"].max_length,
            "An email address": ProfileForm.base_fields["email"].max_length,
            "A reason for the chronicle, which some forms hold to 200 or 300": battle_forms._reason().max_length,
            "An organiser's ruling on a prompt": declared(answering, "words"),
            "A message with a deal": dealing.LONGEST_MESSAGE,
            "A passage of a home-made scenario": fields.Prose("").max_length,
            "Notes on a warrior": LONGEST_NOTES,
            "Pasted Mayhem figures": declared(figures_form, "pasted"),
            "A picture, in MB": pictures.MOST_MEGABYTES,
            "A picture, in megapixels": pictures.MAP.jpeg_megapixels,
            "A JPEG photograph of a warrior, in megapixels": pictures.PHOTOGRAPH.jpeg_megapixels,
            "A saved map, in MB": file_format.MOST_MEGABYTES,
            "An [archive](archive-format.md), in MB": archives.MOST_MEGABYTES,
            "An archive when unpacked, in MB": archives.MOST_UNPACKED_MEGABYTES,
            "An archive's rows when unpacked, in MB": archives.MOST_ROW_MEGABYTES,
            "Rows in an archive": archives.MOST_ROWS,
            "Values in an archive's rows": archives.MOST_VALUES,
            "Pictures in an archive": archives.MOST_PICTURES,
            "All of an archive's pictures, in megapixels": archives.MOST_MEGAPIXELS,
            "An address, in characters": screening.LONGEST_ADDRESS,
            "A form's text, in MB": site.DATA_UPLOAD_MAX_MEMORY_SIZE / 2**20,
            "A form's fields": site.DATA_UPLOAD_MAX_NUMBER_FIELDS,
            "A form's files": site.DATA_UPLOAD_MAX_NUMBER_FILES,
            "Any upload, in MB": site.COMETFALL_MOST_UPLOAD_MEGABYTES,
            "Wrong passwords for one name, in five minutes": rate("login_failed", "5m/key"),
            "Wrong passwords from one network address, in five minutes": rate("login_failed", "5m/ip"),
            "Sign-ins from one network address, in a minute": rate("login", "m/ip"),
            "Sign-ups from one network address, in a minute": rate("signup", "m/ip"),
        }
        == STATED
    )
    assert archives.MOST_MEGABYTES <= site.COMETFALL_MOST_UPLOAD_MEGABYTES


@pytest.mark.parametrize(
    ("part", "shape"),
    [("Dice", "{}D6"), ("Sides", "D{}"), ("Multiplier", "D6x{}"), ("Number added or taken away", "D6-{}")],
)
def test_a_roll_may_reach_each_limit_and_one_past_it_is_told_the_limits(part, shape):
    assert str(dice.Dice.parse(shape.format(STATED[part]))) == shape.format(STATED[part])
    with pytest.raises(Refusal, match=f"{STATED[part]:,}"):
        dice.Dice.parse(shape.format(STATED[part] + 1))
