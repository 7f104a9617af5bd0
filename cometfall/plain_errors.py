"""Plain words in place of Django's, for every form. A field's own `error_messages` still come first."""

from django import forms
from django.core import validators

_NOT_OFFERED = "That is not on offer. Choose again."

_LIMITS = {
    validators.MinValueValidator: "It must be %(limit_value)s or more.",
    validators.MaxValueValidator: "It must be %(limit_value)s or less.",
    validators.MinLengthValidator: "That is too short: it needs %(limit_value)d characters, and has %(show_value)d.",
    validators.MaxLengthValidator: "That is too long: it may have %(limit_value)d characters, not %(show_value)d.",
}
_CHOOSERS = (forms.ChoiceField, forms.MultipleChoiceField, forms.ModelChoiceField, forms.ModelMultipleChoiceField)


def install() -> None:
    """Django's own way is a translation, and looking for translations slows every page."""
    for validator, message in _LIMITS.items():
        validator.message = message
    for chooser in _CHOOSERS:
        chooser.default_error_messages["invalid_choice"] = _NOT_OFFERED
