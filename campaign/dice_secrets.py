"""Each turn's dice secret: making it, replacing it, and revealing it once the turn is over."""

from campaign import journal
from campaign.models import Campaign, DiceSecret, OperationRecord, Status
from campaign.models.campaigns import new_secret
from rulebook.dice import fingerprint, seeded_secret


def latest(campaign: Campaign, turn: int) -> DiceSecret | None:
    return DiceSecret.objects.filter(campaign=campaign, turn=turn).order_by("-edition").first()


def make(campaign: Campaign, turn: int, record: OperationRecord, replacing: DiceSecret | None) -> DiceSecret:
    edition = replacing.edition + 1 if replacing else 1
    name = f"turn-{turn}/{edition}" if replacing else f"turn-{turn}"
    secret = seeded_secret(campaign.seed, name) if campaign.seed else new_secret()
    return DiceSecret.objects.create(
        campaign=campaign, operation=record, turn=turn, edition=edition, secret=secret, fingerprint=fingerprint(secret)
    )


def reveal_the_past(campaign: Campaign, turn: int) -> list[DiceSecret]:
    """Those of earlier turns, or all once the campaign is over. A turn that was rewound away keeps its own hidden."""
    hidden = DiceSecret.objects.filter(campaign=campaign, revealed=False)
    if campaign.status != Status.FINISHED:
        hidden = hidden.filter(turn__lt=turn)
    found = list(hidden.order_by("turn", "edition"))
    journal.reveal(found)
    return found


def period(secret: DiceSecret) -> str:
    return f"turn {secret.turn}" if secret.turn else "the muster"
