"""Checks that a campaign's rows add up. It only reads."""

import logging
from collections.abc import Callable, Iterable
from typing import NamedTuple

from django.db import InterfaceError, OperationalError

from campaign.models import Campaign
from cometfall.audit import former_rules, journal, ledgers, positions, rolls, sequences
from cometfall.audit.books import Books, one_state
from cometfall.audit.finding import Finding

__all__ = ["CHECKS", "Finding", "findings"]
logger = logging.getLogger(__name__)


class Check(NamedTuple):
    name: str
    promise: str
    run: Callable[[Books], Iterable[Finding]]


CHECKS = (
    Check("ledgers", "No purse was ever overdrawn, and every sum is in the right one.", ledgers.check),
    Check(
        "limits",
        "Warbands, garrisons and enhancements are within the rules, or were ruled on.",
        former_rules.check_limits,
    ),
    Check("positions", "Every force stands where it may, and the turns are in order.", positions.check),
    Check("sequences", "Nothing is stuck, and no step has failed.", sequences.check),
    Check("rolls", "Every roll of the app’s is the one that its secret gives.", rolls.check),
    Check("journal", "Nothing has been changed behind the app’s back.", journal.check),
)


def findings(campaign: Campaign) -> list[Finding]:
    """Empty when everything holds."""
    found: list[Finding] = []
    with one_state():
        books = Books(campaign)
        for check in CHECKS:
            try:
                for finding in check.run(books):
                    found.append(finding)
            except (InterfaceError, OperationalError):
                raise
            except Exception as error:  # damaged rows can break any reader, and the other checks may say which
                logger.info("The check of %s could not finish.", check.name, exc_info=True)
                cause = f"{type(error).__name__}: {str(error).partition(chr(10))[0]}"
                found.append(Finding(check.name, f"The records are too damaged to check ({cause}).", secret=True))
    return list(dict.fromkeys(found))
