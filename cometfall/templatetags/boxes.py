"""Form fields in Bootstrap's markup. Some forms have hundreds of boxes, which templates are too slow for."""

from crispy_forms.templatetags.crispy_forms_filters import optgroups
from django import forms, template
from django.forms import BoundField
from django.utils.safestring import SafeString, mark_safe

from cometfall.widgets import attributes, text, words

register = template.Library()


@register.filter
def labelled(field: BoundField) -> SafeString:
    """A field with its label, errors and help, as `bootstrap5/field.html` gives it to crispy's filters."""
    if field.is_hidden:
        return mark_safe(str(field))
    key, widget = text(field.auto_id), field.field.widget
    notes = _errors(field, key) + _help(field, key)
    if isinstance(widget, forms.CheckboxInput):
        box = _control(field, "form-check-input") + _label(field, "form-check-label")
        return mark_safe(f'<div class="mb-3"><div id="div_{key}" class="form-check">{box}{notes}</div></div>\n')
    if field.use_fieldset:
        described = f' aria-describedby="{text(field.aria_describedby)}"' if field.aria_describedby else ""
        legend = f'<legend class="form-label">{text(field.label)}</legend>' if field.label else ""
        marked = ' class="is-invalid"' if field.errors else ""
        drawn = f"<fieldset{described}>{legend}<div{marked}>{boxes(field)}</div>{notes}</fieldset>"
    else:
        style = "form-select" if isinstance(widget, forms.Select) else "form-control"
        drawn = _label(field, "form-label") + _control(field, style) + notes
    return mark_safe(f'<div id="div_{key}" class="mb-3">{drawn}</div>\n')


@register.filter
def in_label(field: BoundField) -> SafeString:
    """A bare box inside its label, for a grid of them."""
    return mark_safe(f'<label class="{field.widget_type}"><span>{text(field.label)}</span> {field}</label>\n')


@register.filter
def boxes(field: BoundField) -> SafeString:
    """A list of tick boxes or radio buttons, less the field's errors."""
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


def _label(field: BoundField, style: str) -> str:
    return (
        f'<label for="{text(field.id_for_label)}" class="{style}">{text(field.label)}</label>\n' if field.label else ""
    )


def _control(field: BoundField, style: str) -> str:
    own = field.field.widget.attrs
    classes = [*own.get("class", "").split(), style, *(["is-invalid"] if field.errors else [])]
    own["class"] = " ".join(dict.fromkeys(classes))
    return f"{field}\n"


def _errors(field: BoundField, key: str) -> str:
    lines = "".join(f"<p><strong>{text(error)}</strong></p>" for error in field.errors)
    return f'<div id="{key}_error" class="invalid-feedback">{lines}</div>\n' if lines else ""


def _help(field: BoundField, key: str) -> str:
    """Crispy would trust it to be HTML, but a player's name in it must stay text."""
    return f'<div id="{key}_helptext" class="form-text">{text(field.help_text)}</div>' if field.help_text else ""
