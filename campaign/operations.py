"""The write path: every change to a campaign happens inside one `operation`."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TypeVar
from uuid import UUID

from django.db import transaction

from accounts.models import User
from campaign import dispatch, journal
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
from campaign.models.campaigns import new_secret
from rulebook.dice import Dice, Rolled, fingerprint, seeded_secret
from rulebook.refusal import Refusal
from rulebook.ruleset import Ruleset

R = TypeVar("R", bound=Journaled)
STEWARD = "turns.steward"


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
        self._secrets: dict[int, str] = {}
        self._started_work = False

    @property
    def ruleset(self) -> Ruleset:
        return self.campaign.ruleset

    @property
    def turn_number(self) -> int:
        return self.turn.number if self.turn else 0

    def reload(self, row: R, gone: str = "That is no longer there: somebody changed it a moment ago.") -> R:
        """The row as it is now that the lock is held."""
        fresh = type(row)._default_manager.filter(pk=row.pk).first()
        if fresh is None:
            raise Refusal(gone)
        self.rely_on(fresh)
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
        """What this turn's rolls derive from."""
        if self.turn_number not in self._secrets:
            seed = self.campaign.seed
            secret = seeded_secret(seed, f"turn-{self.turn_number}") if seed else new_secret()
            stored, _ = DiceSecret.objects.get_or_create(
                campaign=self.campaign,
                turn=self.turn_number,
                defaults={"secret": secret, "fingerprint": fingerprint(secret)},
            )
            self._secrets[self.turn_number] = stored.secret
        return self._secrets[self.turn_number]

    def roll(self, dice: str, key: str, typed: str | None = None) -> Rolled:
        """The app's roll for this key of game names, or the real dice that were typed in."""
        if typed is not None and self.ruleset.settings.dice == "app":
            raise Refusal("In this campaign the app rolls all the dice.", "POST-1")
        parsed = Dice.parse(dice)
        rolled = parsed.derive(self.secret(), key) if typed is None else parsed.read(typed)
        row = Roll(campaign=self.campaign, operation=self.record, turn=self.turn_number, key=key)
        row.dice, row.faces, row.real = str(parsed), list(rolled.faces), typed is not None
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

    def _finish(self) -> None:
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
        campaign = Campaign.objects.get(pk=campaign.pk)
        if key and (first := OperationRecord.objects.filter(campaign=campaign, key=key).first()):
            raise Repeated(first)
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
