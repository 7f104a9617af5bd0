"""Whoever has an archive can read its dice secrets, and so foretell every roll that is still to come of them."""

from campaign import dice_secrets
from campaign.models import DiceSecret
from campaign.operations import Operation


def replace_secrets(op: Operation, because: str) -> None:
    """The open turn's, and those of turns that were rewound away and will be played again."""
    hidden = DiceSecret.objects.filter(campaign=op.campaign, revealed=False, turn__gte=op.turn_number)
    for turn in sorted(set(hidden.values_list("turn", flat=True))):
        if turn == op.turn_number:
            op.replace_secret(because)
        else:
            new = dice_secrets.make(op.campaign, turn, op.record, dice_secrets.latest(op.campaign, turn))
            text = f"There is a new dice secret for turn {turn}, because {because}."
            op.log(f"{text} Its fingerprint is {new.fingerprint}.", "DICE-4", icon="key", topic="dice", signed=False)
