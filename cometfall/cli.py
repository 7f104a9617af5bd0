"""The `cometfall` command: manage.py with a short help page, and one clear line in place of a traceback."""

import io
import os
import sys
from importlib.metadata import version

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, execute_from_command_line, get_commands, load_command_class
from django.db import DatabaseError

from cometfall.data_folder import back_up_before_migrating, make_data_folder

_INTERRUPTED = 130


def main() -> None:
    arguments = sys.argv[1:]
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "cometfall.settings")
    if arguments[:1] == ["serve"] and "--demo" in arguments:  # The settings are read before any command's flags are.
        os.environ["DJANGO_SETTINGS_MODULE"] = "cometfall.demo.settings"
    if isinstance(sys.stdout, io.TextIOWrapper):
        # The address must show at once through a pipe, and a name that the console cannot spell must not be fatal.
        sys.stdout.reconfigure(line_buffering=True, errors="backslashreplace")
    try:
        _run(arguments)
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
    except (CommandError, DatabaseError, ImproperlyConfigured, OSError) as error:
        if "--traceback" in arguments:
            raise
        sys.exit(f"cometfall: {_one_line(error)}")


def _run(arguments: list[str]) -> None:
    if arguments in (["--version"], ["version"]):
        print(f"cometfall {version('cometfall')}")
        return
    django.setup()
    if arguments in ([], ["-h"], ["--help"], ["help"]):
        print(_help())
        return
    name = arguments[0]
    if name != "help" and name not in get_commands():
        raise CommandError(f"There is no command {name!r}. Choose from {', '.join(_own_commands())}.")
    if name in {"createsuperuser", "dbshell", "loaddata", "makemigrations", "migrate", "runserver", "showmigrations"}:
        make_data_folder()  # Django's commands expect the folder of a SQLite file to exist.
    if name == "migrate" and not {"-h", "--help", "--plan", "--check"} & set(arguments):
        back_up_before_migrating()
    execute_from_command_line(["cometfall", *arguments])


def _own_commands() -> list[str]:
    return sorted(name for name, app in get_commands().items() if app == "cometfall")


def _help() -> str:
    summaries = {name: load_command_class("cometfall", name).help.partition(". ")[0] for name in _own_commands()}
    return "\n".join(
        [
            "Cometfall runs Mordheim map campaigns. Start with `cometfall serve`.",
            "",
            "usage: cometfall COMMAND [options]",
            "",
            *(f"  {name:<16}{summary.rstrip('.')}" for name, summary in summaries.items()),
            "",
            "`cometfall COMMAND --help` explains one. Django's own commands work too: `cometfall help --commands`.",
            f"Data folder: {settings.COMETFALL_DATA_DIR} (COMETFALL_DATA_DIR chooses another)",
        ]
    )


def _one_line(error: Exception) -> str:
    words = str(error).strip().partition("\n")[0]
    if isinstance(error, DatabaseError):
        return f"Cannot use the database {settings.DATABASES['default']['NAME']}: {words}"
    return words
