from typing import Any

from django.core.management import CommandError, CommandParser

from campaign.models import Campaign
from cometfall.audit import findings
from cometfall.data_folder import prepare_database
from cometfall.management.base import SiteCommand, campaign_named
from rulebook.wording import counted


class Command(SiteCommand):
    help = (
        "Check that a campaign's records add up. It checks ledgers, limits, positions, sequences, rolls and the "
        "journal, names whatever does not hold, and exits 0 only if all do. It changes no campaign, and the site may "
        "be running. What it names may be a player's secret."
    )

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "campaign", nargs="?", metavar="CAMPAIGN", help="the part of its address after /c/ (default: every one)"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        prepare_database()
        named = options["campaign"]
        campaigns = list(Campaign.objects.order_by("created_at")) if named is None else [campaign_named(named)]
        if not campaigns:
            self.stdout.write("This site has no campaigns to check.")
        faulty = [campaign for campaign in campaigns if not self._report(campaign)]
        if faulty:
            raise CommandError(f"{counted(len(faulty), 'campaign')} did not pass the audit.")

    def _report(self, campaign: Campaign) -> bool:
        try:
            found = findings(campaign)
        except Campaign.DoesNotExist:
            self.stdout.write(f"{campaign.slug}: deleted a moment ago.")
            return True
        self.stdout.write(f"{campaign.slug}: {counted(len(found), 'finding') if found else 'everything holds'}.")
        for finding in found:
            self.stdout.write(f"  {finding}")
        return not found
