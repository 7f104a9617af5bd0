"""The write path: every change to a campaign happens inside one `operation`."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TypeVar
from uuid import UUID

from django.db import transaction

from accounts.models import User
from campaign import dice_secrets, dispatch, journal
from campaign.models import (
    Campaign,
    DiceSecret,
    Journaled,
    LogEntry,
    OperationRecord,
    Player,
    Roll,
    Work,
)
from rulebook.dice import Dice, Rolled
from rulebook.refusal import Refusal
from rulebook.ruleset import Ruleset

R = TypeVar("R", bound=Journaled)
STEWARD = "turns.steward"
_GONE = "That is no longer there: somebody changed it a moment ago."


class Repeated(Exception):
    """The one-time key has acted already."""

    def __init__(self, first: OperationRecord) -> None:
        super().__init__(first.key)
        self.first = first


class Operation(journal.Journal):
    """Adds the log, the dice and pending work to the journal's create, change and delete."""

    def __init__(self, campaign: Campaign, record: OperationRecord, player: Player | None) -> None:
        super().__init__(campaign, record)
        self.actor = record.actor
        self.player = player
        self.turn = campaign.current_turn()  # whoever opens a turn sets this; change the phase through this instance
        self._log: list[LogEntry] = []
        self._rolls: list[tuple[Rolled, Roll]] = []
        self._secrets: dict[int, DiceSecret] = {}
        self._started_work = False

    @property
    def ruleset(self) -> Ruleset:
        return self.campaign.ruleset

    @property
    def turn_number(self) -> int:
        return self.turn.number if self.turn else 0

    def reload(self, row: R, gone: str = _GONE) -> R:
        """The row as it is now that the lock is held."""
        fresh = self.glance(row, gone)
        self.rely_on(fresh)
        return fresh

    def glance(self, row: R, gone: str = _GONE) -> R:
        """`reload`, for a check that will be made again before anything comes of it."""
        fresh = type(row)._default_manager.filter(pk=row.pk).first()
        if fresh is None:
            raise Refusal(gone)
        return fresh

    def log(
        self,
        text: str,
        *rules: str,
        dice: Iterable[Rolled] = (),
        secret_to: Iterable[Player] = (),
        icon: str = "",
        headline: bool = False,
        topic: str = "",
        signed: bool = True,
    ) -> None:
        """A line of the chronicle. The home page shows headlines. What the app did by itself goes unsigned."""
        seats = [str(player.seat) for player in secret_to]
        self._log.append(
            LogEntry(
                campaign=self.campaign,
                operation=self.record,
                turn=self.turn_number,
                phase=self.turn.phase if self.turn else "",
                text=text,
                actor_name=str(self.actor) if self.actor and signed else "",
                acted_for=self.player.name if self.player and self._acts_for_another and signed else "",
                rules=[rule for rule in rules if rule],
                dice=[self._shown(rolled) for rolled in dice],
                icon=icon,
                headline=headline,
                topic=topic,
                witnesses=f",{','.join(seats)}," if seats else "",
            )
        )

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
        if typed is not None and self.ruleset.settings.dice == "app":
            raise Refusal("In this campaign the app rolls all the dice.", "POST-1")
        parsed = Dice.parse(dice)
        row = Roll(campaign=self.campaign, operation=self.record, turn=self.turn_number, key=key)
        if typed is not None:
            rolled = parsed.read(typed)
        elif hidden:
            rolled = parsed.derive(self.campaign.hidden_secret, key)
        else:
            row.secret = self.open_secret()
            rolled = parsed.derive(row.secret.secret, key)
        row.dice, row.faces, row.real = str(parsed), list(rolled.faces), typed is not None
        self.record.reveals = True
        self._rolls.append((rolled, row))
        return rolled

    def start_work(self, task: str, subject: UUID) -> None:
        """Have the named task run on the row with this id once this operation has committed."""
        work = Work.objects.create(campaign=self.campaign, cause=self.record, task=task, subject=subject)
        self._started_work = True
        transaction.on_commit(partial(dispatch.enqueue, work))

    @property
    def _acts_for_another(self) -> bool:
        return bool(self.actor and self.player and self.player.user_id != self.actor.pk)

    def _shown(self, rolled: Rolled) -> dict[str, object]:
        real = any(row.real for made, row in self._rolls if made is rolled)
        return {"dice": str(rolled.dice), "faces": list(rolled.faces), "total": rolled.total, "real": real}

    def _tell(self, text: str, rule: str) -> None:
        self.log(text, rule, icon="key", topic="dice", signed=False)

    def _finish(self) -> None:
        if self.record.closes_phase:
            self.reveal_secrets()
        if self._acts_for_another and all(entry.witnesses for entry in self._log):
            self._say_who_acted()
        if not self._started_work and self.campaign.has_a_steward():  # other work ends in an operation, which asks
            self.start_work(STEWARD, self.campaign.pk)
        self.record.save()
        self._write_journal()
        LogEntry.objects.bulk_create(self._log)
        Roll.objects.bulk_create(row for _, row in self._rolls)

    def _say_who_acted(self) -> None:
        """Acting for somebody is public even when the act is secret. Once a phase is enough."""
        text = f"{self.actor} acted for {self.player}."
        phase = self.turn.phase if self.turn else ""
        if not LogEntry.objects.filter(campaign=self.campaign, turn=self.turn_number, phase=phase, text=text).exists():
            self.log(text, icon="quill", signed=False)


@contextmanager
def operation(
    campaign: Campaign,
    actor: User | None,
    kind: str,
    *,
    player: Player | None = None,
    key: str = "",
    cause: OperationRecord | None = None,
) -> Iterator[Operation]:
    """One transaction under the campaign's lock. Any exception, a Refusal included, leaves nothing changed.

    `actor` is None for a task, and `player` is the seat for which it is done.
    """
    with transaction.atomic():
        if campaign._state.adding:
            journal.insert_campaign(campaign)
        journal.lock(campaign)
        try:
            campaign = Campaign.objects.get(pk=campaign.pk)
        except Campaign.DoesNotExist:
            raise Refusal("This campaign has been deleted.") from None
        if key and (first := OperationRecord.objects.filter(campaign=campaign, key=key).first()):
            raise Repeated(first)
        campaign.admit(kind)
        if player and not (player := Player.objects.filter(pk=player.pk, campaign=campaign).first()):
            raise Refusal("That seat is no longer in the campaign.")
        record = OperationRecord.objects.create(
            campaign=campaign,
            number=campaign.revision,
            kind=kind,
            actor=actor,
            seat=player.seat if player else None,
            key=key,
            cause=cause,
        )
        op = Operation(campaign, record, player)
        yield op
        op._finish()
