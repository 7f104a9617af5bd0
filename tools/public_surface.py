"""Adds whatever has become public to tests/public_surface.txt. It never takes a line away.

python -m tools.public_surface
"""

import inspect
import os
import re
from collections.abc import Iterable, Iterator
from importlib import import_module
from pathlib import Path
from typing import Any

import django
from celery import current_app
from django.core.management import BaseCommand, get_commands, load_command_class
from django.urls import URLPattern, URLResolver, get_resolver
from django.utils.module_loading import autodiscover_modules, import_string

ROOT = Path(__file__).resolve().parent.parent
PROMISED = ROOT / "tests" / "public_surface.txt"
_PACKAGES = ("cometfall", "rulebook.referee")


def promised() -> set[str]:
    return set(PROMISED.read_text("utf-8").splitlines())


def surface() -> set[str]:
    """One line for each thing that docs/public-surface.md calls public, and that has a name."""
    return {*_routes(get_resolver().url_patterns), *_api(), *_commands(), *_variables(), *_python(), *_tasks()}


def _routes(patterns: Iterable[URLPattern | URLResolver], address: str = "/", space: str = "") -> Iterator[str]:
    for each in patterns:
        if isinstance(each, URLResolver):
            inner = f"{space}{each.namespace}:" if each.namespace else space
            yield from _routes(each.url_patterns, f"{address}{each.pattern}", inner)
        else:
            yield f"route {space}{each.name} {address}{each.pattern}"


def _api() -> Iterator[str]:
    description = import_string("cometfall.api.root.api").get_openapi_schema()
    for address, methods in description["paths"].items():
        for method, operation in methods.items():
            name = operation["operationId"]
            yield f"api {name} {method.upper()} {address}"
            yield from (f"api {name} {each['in']} {each['name']}" for each in operation["parameters"])
    for name, shape in description["components"]["schemas"].items():
        yield from (f"field {name}.{field}" for field in shape.get("properties", ()))


def _commands() -> Iterator[str]:
    djangos = {flag for action in _arguments(BaseCommand()) for flag in action.option_strings}
    for name in (name for name, app in get_commands().items() if app == "cometfall"):
        actions = _arguments(load_command_class("cometfall", name))
        positions = [action.metavar for action in actions if not action.option_strings]
        yield f"command {name}"
        yield from (f"command {name} {number}:{each}" for number, each in enumerate(positions, 1))
        yield from (f"command {name} {flag}" for each in actions for flag in set(each.option_strings) - djangos)


def _arguments(command: BaseCommand) -> list[Any]:
    return command.create_parser("cometfall", "")._actions


def _variables() -> Iterator[str]:
    for path in (ROOT / "cometfall").glob("*.py"):
        yield from (f"variable {name}" for name in re.findall(r'\btext\("([A-Z_]+)"', path.read_text("utf-8")))
    compose = (ROOT / "docker-compose.yml").read_text("utf-8")
    yield from (f"compose {name}" for name in re.findall(r"\$\{([A-Z_]+)", compose))


def _python() -> Iterator[str]:
    for package in map(import_module, _PACKAGES):
        for name in package.__all__:
            yield (line := f"python {package.__name__}.{name}")
            if inspect.isfunction(function := getattr(package, name)):
                parameters = inspect.signature(function).parameters
                yield from (f"{line} {number}:{each}" for number, each in enumerate(parameters, 1))


def _tasks() -> Iterator[str]:
    """Work that is pending at an upgrade, or in an archive, names its task."""
    autodiscover_modules("tasks")
    return (f"task {name}" for name in current_app.tasks if not name.startswith("celery."))


if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "cometfall.settings")
    django.setup()
    PROMISED.write_text("".join(f"{line}\n" for line in sorted(promised() | surface())), "utf-8")
