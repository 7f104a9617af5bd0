from typing import Any

from django.core.management import BaseCommand


class SiteCommand(BaseCommand):
    """A command for the person who runs a site, whose help leaves out Django's options for developers."""

    requires_system_checks = []
    suppressed_base_arguments = {
        "--force-color",
        "--no-color",
        "--pythonpath",
        "--settings",
        "--traceback",
        "--verbosity",
        "--version",
    }

    def run_from_argv(self, argv: list[str]) -> None:
        # Django would print a refusal under its class's name; the command line words all failures alike.
        self._called_from_command_line = True
        options: dict[str, Any] = vars(self.create_parser(argv[0], argv[1]).parse_args(argv[2:]))
        self.execute(**options)
