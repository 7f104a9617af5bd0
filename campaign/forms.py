"""Forms about who is in a campaign, and what other apps' forms share."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.http import QueryDict

from accounts.models import User
from accounts.names import name_key, tidy_name, validate_name
from campaign import heraldry, pictures
from campaign.models import Player


class NameField(forms.CharField):
    default_validators = [validate_name]

    def to_python(self, value: Any) -> str:
        return tidy_name(super().to_python(value) or "")


class CarriedField(forms.JSONField):
    """What a page carries unseen. Django's own field lets a huge number or deep nesting through as a crash."""

    def __init__(self, initial: Any = None) -> None:
        super().__init__(initial=initial, widget=forms.HiddenInput, required=False)

    def to_python(self, value: Any) -> Any:
        try:
            return super().to_python(value)
        except (ValueError, RecursionError):
            raise forms.ValidationError(self.error_messages["invalid"], code="invalid") from None

    def bound_data(self, data: Any, initial: Any) -> Any:
        try:
            return super().bound_data(data, initial)
        except (ValueError, RecursionError):
            return initial


class MergingForm(forms.Form):
    """Remembers what it showed, so that a field left alone in an old tab never overwrites a newer value."""

    def remember(self) -> None:
        """Call it once every field is in place, and render `shown`."""
        self.fields["shown"] = CarriedField(self.held())

    def held(self) -> dict[str, Any]:
        return {field.name: field.initial for field in self if field.name != "shown"}

    def laid_over(self, now: dict[str, Any]) -> dict[str, Any]:
        """`now`, with whatever the reader altered."""
        sent, shown = self.cleaned_data, self.cleaned_data["shown"]
        shown = shown if isinstance(shown, dict) else {}
        return now | {name: sent[name] for name in now if name not in shown or sent[name] != shown[name]}


class UploadField(forms.FileField):
    """Gives the content, cut off just past the limit, so that its reader refuses it without holding all of it."""

    def __init__(self, megabytes: int, accept: str, **options: Any) -> None:
        messages = {"required": "Choose a file first.", "empty": "That file is empty."}
        widget = forms.FileInput({"accept": accept, "data-most-megabytes": megabytes})
        super().__init__(widget=widget, error_messages=messages, **options)
        self.megabytes = megabytes

    def clean(self, data: Any, initial: Any = None) -> bytes:
        content: bytes = super().clean(data, initial).read(self.megabytes * 2**20 + 1)
        return content


class PictureForm(forms.Form):
    picture = UploadField(
        pictures.MOST_MEGABYTES,
        "image/jpeg,image/png,image/webp,image/gif,image/bmp",
        help_text=f"JPEG, PNG, WebP, GIF or BMP, up to {pictures.MOST_MEGABYTES} MB.",
    )


class SeatForm(forms.Form):
    name = NameField(label="Player’s name", max_length=40)


class OrganiserForm(forms.Form):
    name = NameField(label="The name that they signed up with", max_length=40)

    def clean_name(self) -> User:
        name = self.cleaned_data["name"]
        try:
            return User.objects.get(name_key=name_key(name), is_active=True)
        except User.DoesNotExist:
            raise forms.ValidationError(f"Nobody has signed up as “{name}”. They need an account first.") from None


class ArmsForm(forms.Form):
    name = NameField(label="Name in this campaign", max_length=40)
    colour = forms.ChoiceField(choices=[(colour, colour) for colour in heraldry.COLOURS])
    emblem = forms.ChoiceField(choices=[(emblem, emblem) for emblem in heraldry.EMBLEMS])

    def __init__(self, data: QueryDict | None, others: Sequence[Player], player: Player | None = None, name: str = ""):
        self.free_colours = heraldry.free(heraldry.COLOURS, [other.colour for other in others])
        self.free_emblems = heraldry.free(heraldry.EMBLEMS, [other.emblem for other in others])
        initial = {"name": name, "colour": self.free_colours[0], "emblem": self.free_emblems[0]}
        if player:
            initial = {"name": player.name, "colour": player.colour, "emblem": player.emblem}
            self.free_colours.append(player.colour)
        super().__init__(data, initial=initial)
