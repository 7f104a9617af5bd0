"""Django's commonest widgets, drawn in Python. Its own templates include two more for every option of a list."""

from collections.abc import Callable, Mapping
from html import escape
from typing import Any

from django.forms.renderers import DjangoTemplates
from django.http import HttpRequest
from django.utils.formats import localize
from django.utils.safestring import SafeData

Widget = Mapping[str, Any]  # as `Widget.get_context` describes one

_INPUTS = ("text", "number", "email", "url", "password", "hidden", "checkbox", "date", "time", "datetime", "file")


def text(value: object) -> str:
    shown = str(value)  # A lazy string is known to be safe only once it is read.
    return shown if isinstance(shown, SafeData) else escape(shown)


def words(value: Any) -> str:
    return text(value if isinstance(value, str) else localize(value))


def attributes(widget: Widget) -> str:
    return "".join(
        f" {text(name)}" if value is True else f' {text(name)}="{text(value)}"'
        for name, value in widget["attrs"].items()
        if value is not False
    )


def _input(widget: Widget) -> str:
    value = "" if widget["value"] is None else f' value="{text(widget["value"])}"'
    return f'<input type="{text(widget["type"])}" name="{text(widget["name"])}"{value}{attributes(widget)}>'


def _textarea(widget: Widget) -> str:
    """A browser drops the first line break, so one is given to it."""
    return f'<textarea name="{text(widget["name"])}"{attributes(widget)}>\n{words(widget["value"] or "")}</textarea>'


def _option(option: Widget) -> str:
    more = attributes(option) if option["attrs"] else ""
    return f'<option value="{text(option["value"])}"{more}>{words(option["label"])}</option>'


def _select(widget: Widget) -> str:
    lines = [f'<select name="{text(widget["name"])}"{attributes(widget)}>']
    for group, options, _ in widget["optgroups"]:
        drawn = map(_option, options)
        lines += [f'<optgroup label="{words(group)}">', *drawn, "</optgroup>"] if group else drawn
    return "\n".join([*lines, "</select>"])


_DRAWN: dict[str, Callable[[Widget], str]] = {
    f"django/forms/widgets/{name}.html": draw
    for name, draw in (dict.fromkeys(_INPUTS, _input) | {"textarea": _textarea, "select": _select}).items()
}


class Renderer(DjangoTemplates):
    def render(self, template_name: str, context: dict[str, Any], request: HttpRequest | None = None) -> str:
        draw = _DRAWN.get(template_name)
        return draw(context["widget"]) if draw else super().render(template_name, context, request)
