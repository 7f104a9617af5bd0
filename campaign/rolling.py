"""The part of an operation that rolls dice, and keeps the secrets that they come of."""

from campaign import dice_secrets, writing
from campaign.models import Campaign, DiceSecret, OperationRecord, Player, Roll, Turn
from campaign.scribe import Scribe
from rulebook.dice import Dice, Rolled
from rulebook.refusal import Refusal


class Roller(Scribe):
    def __init__(self, campaign: Campaign, record: OperationRecord, player: Player | None, turn: Turn | None) -> None:
        super().__init__(campaign, record, player, turn)
        self._rolls: list[Roll] = []
        self._secrets: dict[int, DiceSecret] = {}

    def secret(self) -> str:
        """What this turn's rolls derive from. Whatever uses it cannot be taken back."""
        self.record.reveals = True
        return self.open_secret().secret

    def open_secret(self) -> DiceSecret:
        """The turn's secret, made if it has none that is still hidden."""
        if self.turn_number not in self._secrets:
            if self.record.closes_phase:
                self.reveal_secrets()
            stored = dice_secrets.latest(self.campaign, self.turn_number)
            if stored and stored.revealed:
                return self.replace_secret("the last one has been revealed")
            if stored is None:
                stored = dice_secrets.make(self.campaign, self.turn_number, self.record, None)
                if self.record.closes_phase:
                    period = dice_secrets.period(stored)
                    self._tell(f"The dice secret of {period} has the fingerprint {stored.fingerprint}.", "DICE-2")
            self._secrets[self.turn_number] = stored
        return self._secrets[self.turn_number]

    def replace_secret(self, because: str) -> DiceSecret:
        """The old one stays hidden until the turn is over."""
        old = dice_secrets.latest(self.campaign, self.turn_number)
        new = self._secrets[self.turn_number] = dice_secrets.make(self.campaign, self.turn_number, self.record, old)
        text = f"There is a new dice secret for {dice_secrets.period(new)}, because {because}."
        self._tell(f"{text} Its fingerprint is {new.fingerprint}.", "DICE-4")
        return new

    def reveal_secrets(self) -> None:
        for each in dice_secrets.reveal_the_past(self.campaign, self.turn_number):
            self._tell(f"The dice secret of {dice_secrets.period(each)} was {each.secret}.", "DICE-2")

    def roll(self, dice: str, key: str, typed: str | None = None, *, hidden: bool = False) -> Rolled:
        """The app's roll for this key of game names, or the real dice that were typed in.

        A `hidden` roll comes of the secret that is kept until the campaign ends.
        """
        if typed is not None and self.campaign.ruleset.settings.dice == "app":
            raise Refusal("In this campaign the app rolls all the dice.", "POST-1")
        parsed = Dice.parse(dice)
        row = Roll(campaign=self.campaign, operation=self.record, turn=self.turn_number, key=key)
        if typed is not None:
            rolled = parsed.read(typed)
            self._thrown.append(rolled)
        elif hidden:
            rolled = parsed.derive(self.campaign.hidden_secret, key)
        else:
            row.secret = self.open_secret()
            rolled = parsed.derive(row.secret.secret, key)
        row.dice, row.faces, row.real = str(parsed), list(rolled.faces), typed is not None
        self.record.reveals = True
        self._rolls.append(row)
        return rolled

    def _tell(self, text: str, rule: str) -> None:
        self.log(text, rule, icon="key", topic="dice", signed=False)

    def _write_rolls(self) -> None:
        writing.insert_rows(self._rolls)
