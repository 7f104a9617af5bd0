"""DIP-3: deals between players."""

from rulebook.deals.settling import (
    Custody,
    Estate,
    Payment,
    Settlement,
    check_purses,
    land_is_for_trade,
    settle,
    tradeable,
)
from rulebook.deals.terms import (
    TERMS,
    Account,
    BetweenWarbands,
    FundGold,
    Gear,
    Land,
    Part,
    Prisoner,
    TreasuryGold,
    Warband,
    Wyrdstone,
)

__all__ = [
    "TERMS",
    "Account",
    "BetweenWarbands",
    "Custody",
    "Estate",
    "FundGold",
    "Gear",
    "Land",
    "Part",
    "Payment",
    "Prisoner",
    "Settlement",
    "TreasuryGold",
    "Warband",
    "Wyrdstone",
    "check_purses",
    "land_is_for_trade",
    "settle",
    "tradeable",
]
