"""A campaign's secrets and their rolls, as far as they are published."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.urls import reverse

from campaign.models import Campaign, DiceSecret, Roll, Status
from rulebook.dice import Dice, fingerprint
from rulebook.refusal import Refusal


@dataclass(frozen=True)
class Seal:
    """What is published of one secret. `secret` is empty until it is revealed, so no template can show it early."""

    title: str
    url: str
    fingerprint: str
    secret: str
    rolls: QuerySet[Roll]  # its own, and the real dice thrown while it was in use
    replaced: bool = False
    undone: bool = False  # so was whatever called for it

    @property
    def is_true(self) -> bool:
        return fingerprint(self.secret) == self.fingerprint


def sealed_turns(campaign: Campaign) -> list[int]:
    """The latest first."""
    return list(
        DiceSecret.objects.filter(campaign=campaign).order_by("-turn").values_list("turn", flat=True).distinct()
    )


def turn_seals(campaign: Campaign, turns: Iterable[int]) -> dict[tuple[int, int], Seal]:
    """By turn and edition, the latest first."""
    found = DiceSecret.objects.filter(campaign=campaign, turn__in=turns).select_related("operation")
    rolled = Roll.objects.filter(secret=OuterRef("pk"), operation__undone_by=None)
    rows = {(row.turn, row.edition): row for row in found.annotate(used=Exists(rolled)).order_by("-turn", "-edition")}
    latest: dict[int, int] = {}  # the edition in force for each turn
    for (turn, edition), row in rows.items():
        # One that was made for a rewind, since undone, has replaced nothing, unless play came back to it.
        awaits_play = not row.revealed and edition == max(each for of, each in rows if of == turn)
        if row.used or awaits_play or not (row.operation and row.operation.undone_by_id):
            latest.setdefault(turn, edition)
    return {
        (turn, edition): _seal(campaign, row, rows.get((turn, edition + 1)), latest.get(turn, 1))
        for (turn, edition), row in rows.items()
    }


def _seal(campaign: Campaign, row: DiceSecret, successor: DiceSecret | None, in_force: int) -> Seal:
    real = Q(campaign=campaign, secret=None, turn=row.turn, real=True)
    if row.edition > 1 and row.operation:
        real &= Q(operation__number__gte=row.operation.number)
    if successor and successor.operation:
        real &= Q(operation__number__lt=successor.operation.number)
    return Seal(
        (f"Turn {row.turn}" if row.turn else "The muster") + (f", secret {row.edition}" if row.edition > 1 else ""),
        reverse("dice:secret", args=[campaign.slug, row.turn, row.edition]),
        row.fingerprint,
        row.secret if row.revealed else "",
        Roll.objects.filter(Q(secret=row) | real),
        replaced=row.edition < in_force,
        undone=row.edition > in_force,
    )


def hidden_seal(campaign: Campaign) -> Seal:
    """DICE-5."""
    return Seal(
        "The hidden secret",
        reverse("dice:hidden", args=[campaign.slug]),
        fingerprint(campaign.hidden_secret),
        campaign.hidden_secret if campaign.status == Status.FINISHED else "",
        Roll.objects.filter(campaign=campaign, secret=None, real=False),
    )


def recomputed(roll: Roll, secret: str) -> list[int]:
    """DICE-1: the faces that this secret gives. There are none if the record names no dice."""
    try:
        return list(Dice.parse(roll.dice).derive(secret, roll.key).faces)
    except Refusal:
        return []


def as_python(roll: Roll, secret: str) -> str:
    """A check that takes nothing of the app's on trust. People run it, so stored text goes in only as literals."""
    dice = Dice.parse(roll.dice)
    return f"""import hashlib, hmac
secret = {secret.encode()!r}
key, dice, sides = {roll.key!r}, {dice.count}, {dice.sides}
print(hashlib.sha256(secret).hexdigest())
for n in range(dice):
    digest = hmac.digest(secret, f"{{key}}#{{n}}".encode(), "sha256")
    print(int.from_bytes(digest, "big") % sides + 1)"""
