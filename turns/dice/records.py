"""A campaign's secrets and their rolls, as far as they are published."""

from dataclasses import dataclass

from django.db.models import Q, QuerySet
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

    @property
    def is_true(self) -> bool:
        return fingerprint(self.secret) == self.fingerprint


def turn_seals(campaign: Campaign) -> dict[tuple[int, int], Seal]:
    """By turn and edition, the latest first."""
    found = DiceSecret.objects.filter(campaign=campaign).select_related("operation").order_by("-turn", "-edition")
    rows = {(row.turn, row.edition): row for row in found}
    return {key: _seal(campaign, row, rows.get((row.turn, row.edition + 1))) for key, row in rows.items()}


def _seal(campaign: Campaign, row: DiceSecret, successor: DiceSecret | None) -> Seal:
    real = Q(real=True, turn=row.turn)
    if row.edition > 1 and row.operation:
        real &= Q(operation__number__gte=row.operation.number)
    if successor and successor.operation:
        real &= Q(operation__number__lt=successor.operation.number)
    return Seal(
        (f"Turn {row.turn}" if row.turn else "The muster") + (f", secret {row.edition}" if row.edition > 1 else ""),
        reverse("dice:secret", args=[campaign.slug, row.turn, row.edition]),
        row.fingerprint,
        row.secret if row.revealed else "",
        Roll.objects.filter(Q(secret=row) | real, campaign=campaign),
        replaced=successor is not None,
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
