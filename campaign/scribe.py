"""The part of an operation that writes the chronicle."""

from collections.abc import Iterable

from campaign import writing
from campaign.journal import Journal
from campaign.models import Campaign, LogEntry, OperationRecord, Player, Turn
from rulebook.dice import Rolled


class Scribe(Journal):
    def __init__(self, campaign: Campaign, record: OperationRecord, player: Player | None, turn: Turn | None) -> None:
        super().__init__(campaign, record)
        self.actor = record.actor
        self.player = player
        self.turn = turn  # whoever opens a turn sets this; change the phase through this instance
        self._log: list[LogEntry] = []
        self._thrown: list[Rolled] = []  # on a real table

    @property
    def turn_number(self) -> int:
        return self.turn.number if self.turn else 0

    @property
    def has_logged(self) -> bool:
        return bool(self._log)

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

    @property
    def _acts_for_another(self) -> bool:
        return bool(self.actor and self.player and self.player.user_id != self.actor.pk)

    def _shown(self, rolled: Rolled) -> dict[str, object]:
        real = any(each is rolled for each in self._thrown)
        return {"dice": str(rolled.dice), "faces": list(rolled.faces), "total": rolled.total, "real": real}

    def _write_log(self) -> None:
        if self._acts_for_another and all(entry.witnesses for entry in self._log):
            self._say_who_acted()
        writing.insert_rows(self._log)

    def _say_who_acted(self) -> None:
        """Acting for somebody is public even when the act is secret. Once a phase is enough."""
        text = f"{self.actor} acted for {self.player}."
        phase = self.turn.phase if self.turn else ""
        if not LogEntry.objects.filter(campaign=self.campaign, turn=self.turn_number, phase=phase, text=text).exists():
            self.log(text, icon="quill", signed=False)
