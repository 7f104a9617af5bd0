import json
import sys
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from rulebook.house_rules import ruleset_for
from rulebook.refusal import Refusal
from rulebook.roster import Warrior
from rulebook.settings import Settings
from warbands.importing.formats import read
from warbands.importing.matching import KEEP, Matched, match
from warbands.importing.reading import Reading

_MOST_BYTES = 64 * 1024 * 1024  # far more than any reader takes, so that they are the ones to refuse


class Command(BaseCommand):
    help = (
        "Read a roster file, with no database. Prints as JSON what an import would make of it under the shipped "
        "rules: its list, numbers, rating, warriors and warnings. Exits with 1 if the file cannot be read."
    )
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE", help="the roster, or - to read it from standard input")

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        source = "standard input" if file == "-" else file
        try:
            with nullcontext(sys.stdin.buffer) if file == "-" else Path(file).open("rb") as stream:
                reading = read(stream.read(_MOST_BYTES))
            matched = match(reading, ruleset_for(Settings(), {}), {})
        except (OSError, Refusal) as error:
            cause = error.message if isinstance(error, Refusal) else f"{error.strerror}."
            raise CommandError(" ".join(f"Cannot read {source}. {cause}".split())) from None
        self.stdout.write(json.dumps(_summary(reading, matched), indent=2))  # ASCII, which no console can garble


def _summary(reading: Reading, matched: Matched) -> dict[str, Any]:
    roster = matched.roster
    own = [warrior for warrior in roster.active if warrior.kind != "hired-sword"]
    broken = [f"{sentence} ({rule})" if rule else sentence for sentence, rule in matched.warnings]
    return {
        "format": reading.format,
        "name": roster.name,
        "list": matched.ruleset.catalogue.lists[roster.list_key].name,
        "heroes": len(roster.heroes),
        "henchmen": sum(warrior.models for warrior in own if warrior.kind == "henchman"),
        "hired_swords": len(roster.active) - len(own),
        "experience": sum(warrior.experience * warrior.models for warrior in own),
        "gold": matched.gold,
        "shards": matched.shards,
        "rating": matched.rating,
        "rating_in_file": reading.rating,
        "warriors": [_warrior(warrior, matched) for warrior in roster.active],
        "stash": [item.name for item in roster.stash],
        "unknown": [each.written for each in matched.matches if each.chosen == KEEP],
        "warnings": [*broken, *matched.guesses, *reading.left_out],
    }


def _warrior(warrior: Warrior, matched: Matched) -> dict[str, Any]:
    return {
        "name": warrior.name,
        "type": matched.ruleset.catalogue.unit(matched.roster.list_key, warrior.unit).name,
        "role": warrior.kind,
        "leader": warrior.leader,
        "models": warrior.models,
        "experience": warrior.experience,
        "profile": warrior.profile,
        "items": [item.name for item in warrior.items],
        "traits": [trait.name for trait in warrior.traits],
    }
