from campaign.operations import Operation
from rulebook.dice import fingerprint


def seal_the_first_secrets(op: Operation) -> None:
    """DICE-2, DICE-5: as a campaign is created, so that the fingerprints come before the map, spells and homes."""
    for name, secret, rule in (
        ("dice secret of the muster", op.open_secret().secret, "DICE-2"),
        ("hidden secret", op.campaign.hidden_secret, "DICE-5"),
    ):
        op.log(f"The {name} has the fingerprint {fingerprint(secret)}.", rule, icon="key", topic="dice", signed=False)
