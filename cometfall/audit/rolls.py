"""Every app roll is worked out again, those of sealed secrets too. No finding gives a secret or a roll to come."""

import re
from collections.abc import Iterator

from campaign.dice_secrets import period
from campaign.models import DiceSecret, LogEntry, Roll
from cometfall.audit.books import Books
from cometfall.audit.finding import Finding
from rulebook.dice import Dice, fingerprint
from rulebook.refusal import Refusal
from turns.dice.records import recomputed

_HEX = re.compile(r"\b[0-9a-f]{64}\b")  # a secret or a fingerprint


def check(books: Books) -> Iterator[Finding]:
    secrets = {row.pk: row for row in DiceSecret.objects.filter(campaign=books.campaign).order_by("turn", "edition")}
    lines = LogEntry.objects.filter(campaign=books.campaign)
    published: dict[str, LogEntry] = {}
    for line in lines.filter(topic="dice"):
        published = dict.fromkeys(_HEX.findall(line.text), line) | published
    yield from (Finding("rolls", fault) for fault in _secrets(books, list(secrets.values()), published))

    told = list(lines.exclude(dice=[]))
    private = {line.operation_id for line in told if line.witnesses}
    rolls = list(Roll.objects.filter(campaign=books.campaign).order_by("pk"))
    for roll in rolls:
        if fault := _fault(roll, secrets, books.campaign.hidden_secret, published):
            text = f"The {roll.dice} for “{roll.key}” {_when(roll.turn)} {fault}."
            yield Finding("rolls", text, secret=roll.operation_id in private)
    made = {(roll.operation_id, str(roll.faces), roll.real) for roll in rolls}
    for line in told:
        if not all((line.operation_id, str(shown["faces"]), shown["real"]) in made for shown in line.dice):
            text = f"The chronicle shows dice {_when(line.turn)} that are not the ones on record: “{line.text}”"
            yield Finding("rolls", text, secret=bool(line.witnesses))


def _secrets(books: Books, secrets: list[DiceSecret], published: dict[str, LogEntry]) -> Iterator[str]:
    known = {fingerprint(books.campaign.hidden_secret)}
    for row in secrets:
        known |= {row.fingerprint, row.secret}
        if fingerprint(row.secret) != row.fingerprint:
            yield f"The dice secret of {period(row)} does not have its fingerprint (DICE-2)."
        if not row.revealed and row.secret in published:
            yield f"The dice secret of {period(row)} is in the chronicle, and still counts as sealed (DICE-4)."
        elif not row.revealed and books.turn and row.turn < books.turn.number:
            yield f"The dice secret of {period(row)} was never revealed (DICE-2)."
    for figure, line in published.items():
        if figure not in known:
            yield f"The chronicle tells of a secret that the campaign no longer has: “{line.text}”"


def _fault(roll: Roll, secrets: dict[int, DiceSecret], hidden: str, published: dict[str, LogEntry]) -> str:
    faces = " ".join(map(str, roll.faces))
    if roll.real:
        try:
            Dice.parse(roll.dice).showing(roll.faces)
        except Refusal:
            return f"shows {faces}, which those dice cannot"
        return ""
    secret = hidden
    if roll.secret_id:
        row = secrets.get(roll.secret_id)
        if row is None or row.turn != roll.turn:
            return "was not made with a secret of that turn (DICE-1)"
        secret = row.secret
        if (revealing := published.get(secret)) and revealing.operation_id < roll.operation_id:
            return "was made after its secret had been revealed (DICE-4)"
    if (due := recomputed(roll, secret)) != roll.faces:
        return f"shows {faces}, and its secret gives {' '.join(map(str, due)) or 'no such roll'} (DICE-1)"
    return ""


def _when(turn: int) -> str:
    return f"in turn {turn}" if turn else "during the muster"
