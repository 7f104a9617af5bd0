import json
from argparse import ArgumentTypeError
from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.core.management import CommandError, CommandParser
from tqdm import tqdm

from campaign.models import Campaign, Player, Turn
from campaign.seating import MOST_SEATS
from cometfall.data_folder import prepare_database
from cometfall.management.base import SiteCommand
from rulebook.refusal import Refusal
from rulebook.wording import counted
from scenarios.models import Battle
from territories.boards import survey
from turns.simulating import Stuck, simulate
from turns.standings import standings

_MOST_TURNS = 999


class Command(SiteCommand):
    help = (
        "Play a whole campaign with computer players. It is stored in the data folder, where the site's owner can "
        "read it. The same seed gives the same campaign."
    )

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--players", type=_between(2, MOST_SEATS), default=4, help=f"2 to {MOST_SEATS} (default: %(default)s)"
        )
        parser.add_argument(
            "--turns", type=_between(1, _MOST_TURNS), default=10, help=f"1 to {_MOST_TURNS} (default: %(default)s)"
        )
        parser.add_argument("--seed", type=_seed, default="1", help="a number or a word (default: %(default)s)")
        parser.add_argument("--json", action="store_true", help="print the result as JSON")

    def handle(self, *args: Any, **options: Any) -> None:
        prepare_database()
        settings.COMETFALL_WORKER = "caller"  # It runs its own tasks, so it needs no worker and no broker.
        players, turns, seed = options["players"], options["turns"], options["seed"]
        with tqdm(total=3 * turns, unit=" phases", desc="Playing", leave=False) as bar:
            try:
                campaign = simulate(players=players, turns=turns, seed=seed, on_phase=lambda _: bar.update())
            except (Refusal, Stuck) as error:
                raise CommandError(str(error)) from error
        result = _result(campaign)
        self.stdout.write(json.dumps(result, indent=2) if options["json"] else _in_words(campaign, result))


def _result(campaign: Campaign) -> dict[str, Any]:
    return {
        "campaign": campaign.slug,
        "seed": campaign.seed,
        "turns": Turn.objects.filter(campaign=campaign).count(),
        "battles": Battle.objects.filter(campaign=campaign).exclude(ending=Battle.Ending.LAPSED).count(),
        "winners": [player.name for player in Player.objects.filter(campaign=campaign, won=True)],
        "standings": [
            {
                "player": each.player.name,
                "list": each.player.list_key,
                "territories": each.figures.territories,
                "rating": each.figures.rating,
            }
            for each in standings(campaign, survey(campaign))
        ],
    }


def _in_words(campaign: Campaign, result: dict[str, Any]) -> str:
    return "\n".join(
        [
            f"{campaign}: {counted(result['turns'], 'turn')} and {counted(result['battles'], 'battle')}.",
            campaign.verdict,
            "",
            *(
                f"  {each['player']:<28}{counted(each['territories'], 'territory', 'territories'):>15}"
                f"   rating {each['rating']}"
                for each in result["standings"]
            ),
            "",
            f"The site's owner can read it: run `cometfall serve`, and open {campaign.get_absolute_url()}",
        ]
    )


def _between(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isdecimal() and len(text) < 5 and least <= int(text) <= most):
            raise ArgumentTypeError(f"{text!r} is not a number from {least} to {most}")
        return int(text)

    return read


def _seed(text: str) -> str:
    if not (0 < len(text) <= 40 and text.isprintable()):
        raise ArgumentTypeError("a seed is 1 to 40 printable characters")
    return text
