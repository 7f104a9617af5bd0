import json
import sys
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from rulebook.referee import answer_all, read_questions
from rulebook.refusal import Refusal


class Command(BaseCommand):
    help = (
        'Answer rules questions, with no database. Reads a JSON array such as [{"ask": "underdog", "gap": 80}] and '
        "prints an array of answers. The asks are turn, gauntlet, ambuscade, margin, exploration, sale, advances and "
        "underdog. Exits with 1 if any question is malformed."
    )
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE", help="the questions, or - to read them from standard input")

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        source = "standard input" if file == "-" else file
        try:
            questions = read_questions(sys.stdin.buffer.read() if file == "-" else Path(file).read_bytes())
        except OSError as error:
            raise CommandError(f"Cannot read {source}. {error.strerror}.") from None
        except Refusal as refusal:
            raise CommandError(f"Cannot read {source}. {refusal.message}") from None

        answers = answer_all(questions)
        # One answer a line, in ASCII, which no console or pipe can garble.
        self.stdout.write("[" + ",".join(f"\n{json.dumps(answer)}" for answer in answers) + "\n]")
        if faults := [(number, each["error"]) for number, each in enumerate(answers, 1) if "error" in each]:
            number, fault = faults[0]
            others = f" ({len(faults)} are malformed in all.)" if len(faults) > 1 else ""
            raise CommandError(f"Question {number} is malformed. {fault}{others}")
