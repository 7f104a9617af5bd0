"""A saved link, or a battle's stored seed, must show the same table in every version.

These values are what the first version gave. If this fails, mend the generator: never the values.
"""

import hashlib
import json
from itertools import product

from rulebook.generator.chance import seeded
from rulebook.generator.game import WIZARDS, Terms, generate
from rulebook.generator.zones import choices, zones


def facts(seed, feet, wizards):
    game = generate(seeded(seed), Terms(2000, feet, wizards))
    zone, _ = zones(game.deployment, game.terrain.corner, choices(game.deployment)[0])
    return [
        [(piece.key, piece.at.real, piece.at.imag, piece.facing) for piece in game.terrain.standing],
        [game.deployment.letter, game.zone_roll.winner, *(roll.winner for roll in game.first_turn)],
        [(round(at.real * 10), round(at.imag * 10)) for at in zone.outline],
        [(marker.at.real, marker.at.imag, marker.scatter.artillery) for marker in game.markers],
        [(mission.key, mission.marker) for pair in game.missions for mission in pair],
    ]


def test_a_seed_gives_the_tables_that_it_always_gave():
    options = product(range(6), (4, 6, 8), WIZARDS)
    every = [facts(f"comet-{number}", feet, wizards) for number, (_, feet, wizards) in enumerate(options)]
    assert hashlib.sha256(json.dumps(every).encode()).hexdigest()[:16] == "f0277b6e6480a84b"


def test_gen_5_wizards_change_nothing_but_the_witch_hunts():
    for seed in map(str, range(25)):
        both, first = (generate(seeded(seed), Terms(2000, 4, wizards)) for wizards in ("both", "first"))
        assert (both.terrain, both.deployment, both.missions[1]) == (first.terrain, first.deployment, first.missions[1])
        assert "witch-hunt" not in [mission.key for mission in first.missions[0]]
