"""Filling in the editor's forms as a browser would."""

from django.http import QueryDict


def sent(form, **typed):
    """What the form shows, with these fields changed. `on_0` stands for `on-0`."""
    data = QueryDict(mutable=True)
    typed = {name.replace("_", "-") if name[-1].isdigit() else name: value for name, value in typed.items()}
    for name, value in ({field.name: field.value() for field in form} | typed).items():
        choices = list(getattr(form.fields.get(name), "choices", []))
        if isinstance(value, list):
            data.setlist(name, value)
        elif value is None and choices and name != "choices":
            data[name] = choices[0][0]
        elif value is not False and name != "choices":
            data[name] = "" if value is None else str(value).replace("\n", "\r\n")
    return data
