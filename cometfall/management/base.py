from typing import Any

from django.core.management import BaseCommand, CommandError

from campaign.models import Campaign
from rulebook.wording import listed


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


def campaign_named(slug: str) -> Campaign:
    """By its slug, which is the part of its address after /c/."""
    if campaign := Campaign.objects.filter(slug=slug).first():
        return campaign
    known = listed(Campaign.objects.order_by("-created_at").values_list("slug", flat=True)[:20], "or")
    raise CommandError(f"There is no campaign {slug!r}. " + (f"Choose {known}." if known else "This site has none."))
