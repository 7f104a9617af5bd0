"""How often the computer beats a player who moves at random, and how soon computers come to blows.

Whole campaigns are played through the real tasks, in a data folder that is thrown away.
Run from the project's folder: python -m benchmarks.computer_against_chance [--campaigns N] [--openings N]
"""

# Models can be imported only once Django is set up.
# ruff: noqa: PLC0415
import argparse
import os
import sys
from tempfile import TemporaryDirectory

import django
from tqdm import tqdm

TARGET = 0.75
TURNS = 10
TABLES = range(2, 9)  # players


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--campaigns", type=int, default=40, help="duels with chance (default: %(default)s)")
    parser.add_argument("--openings", type=int, default=5, help="for each number of players (default: %(default)s)")
    asked = parser.parse_args()
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        os.environ.update(DJANGO_SETTINGS_MODULE="cometfall.settings", COMETFALL_DATA_DIR=folder)
        for hosted in ("DATABASE_URL", "REDIS_URL"):
            os.environ.pop(hosted, None)
        django.setup()
        sys.exit(0 if _measure(asked.campaigns, asked.openings) else "A target was missed.")


def _measure(campaigns: int, openings: int) -> bool:
    from django.conf import settings

    from campaign.models import Computer, Player
    from cometfall.data_folder import prepare_database
    from rulebook.settings import Settings
    from scenarios.models import Battle
    from turns.simulating import muster, play_phase, simulate

    def beats_chance(seed: int) -> bool:
        seats = [Computer.SENSIBLE, Computer.RANDOM][:: 1 if seed % 2 else -1]
        campaign = simulate(players=2, turns=TURNS, seed=seed, computers=seats)
        return [player.computer for player in Player.objects.filter(campaign=campaign, won=True)] == [Computer.SENSIBLE]

    def fights_early(players: int, seed: int) -> bool:
        campaign = muster("Opening", players, f"{players}/{seed}", Settings())
        fought = Battle.objects.filter(campaign=campaign, territory__isnull=False)
        for _ in range(4):  # to the Combat of turn 2
            if not fought.exists():
                campaign = play_phase(campaign)
        return fought.exists()

    prepare_database()
    settings.COMETFALL_WORKER = "caller"
    won = sum(beats_chance(seed) for seed in tqdm(range(campaigns), desc="Duels", leave=False))
    print(f"The computer beat a random mover in {won} of {campaigns} campaigns of {TURNS} turns.")
    early = {}
    for players in TABLES:
        seeds = tqdm(range(openings), desc=f"{players} players", leave=False)
        early[players] = sum(fights_early(players, seed) for seed in seeds)
        print(f"With {players} players, the first map battle came by turn 2 in {early[players]} of {openings}.")
    return won >= TARGET * campaigns and 2 * sum(early.values()) >= openings * len(TABLES)


if __name__ == "__main__":
    main()
