"""Lists of tick boxes and radio buttons. Some have hundreds, which a template's loop is too slow for."""

from crispy_forms.templatetags.crispy_forms_filters import optgroups
from django import template
from django.forms import BoundField
from django.utils.safestring import SafeString, mark_safe

from cometfall.widgets import attributes, text, words

register = template.Library()


@register.filter
def boxes(field: BoundField) -> SafeString:
    """In Bootstrap's markup, less the field's errors."""
    style = "form-check-input is-invalid" if field.errors else "form-check-input"
    name, lines = text(field.html_name), []
    for group, options, _ in optgroups(field):
        if group:
            lines.append(f"<strong>{words(group)}</strong>")
        lines += (
            f'<div class="form-check"><input type="{each["type"]}" class="{style}" name="{name}" '
            f'value="{text(each["value"])}"{attributes(each)}>'
            f'<label for="{text(each["attrs"]["id"])}" class="form-check-label">{text(each["label"])}</label></div>'
            for each in options
        )
    return mark_safe("\n".join(lines))
