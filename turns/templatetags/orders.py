"""The lists of destinations on the orders form, which are too long for a template's loop to draw quickly."""

from html import escape

from django import forms, template
from django.utils.safestring import SafeString

from turns.order_form import Command

register = template.Library()


@register.simple_tag
def destination_options(command: Command, field: forms.BoundField) -> SafeString:
    """A fallback cannot be where the order leads."""
    ordered = command.order.to.number if command.order and field is command.fallback else None
    chosen = str(field.value())
    return SafeString(
        "".join(
            f'<option value="{to.number}" {"selected" if str(to.number) == chosen else ""}>'
            f"{escape(to.name)}: {escape(to.prospect)}</option>"
            for to in command.destinations
            if to.number != ordered
        )
    )
