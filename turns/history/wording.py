"""Words for an action that wrote no line of its own in the chronicle, or gave no notice of its own."""

# By the kind of operation, or else by the part of it before the full stop.
_WORDS = {
    "ambush": "Prepared for an ambush.",
    "battle": "Made arrangements for a battle.",
    "battle.own-dice": "Chose to roll real dice for a battle’s set-up.",
    "campaign": "Changed how the campaign is run.",
    "captive": "Decided about a captive.",
    "clock": "Changed the deadline.",
    "date": "Answered about the date of a game.",
    "deadline": "The deadline passed.",
    "deal": "Answered a deal.",
    "defence": "Saw to a territory’s defences.",
    "friendly": "Answered about a friendly game.",
    "house": "Changed the house rules.",
    "import": "Worked on an imported roster.",
    "invitation": "Changed the invitation link.",
    "library": "Worked on the scenario library.",
    "map": "Edited the map.",
    "orders": "Gave or confirmed orders.",
    "phase": "Moved the phase on.",
    "phase.ready": "Said whether they were done with the phase.",
    "position": "Wrote down how the campaign stands.",
    "post-battle": "Went back to real dice after a battle.",
    "prompt": "Answered a question.",
    "prompt.choice": "Made a choice.",
    "prompt.roll": "Rolled the dice.",
    "prompt.ruling": "Gave a ruling.",
    "report": "Wrote or changed a battle report.",
    "rescue": "Played a Rescue.",
    "seat": "Changed a seat.",
    "seat.arms": "Changed a player’s name or arms.",
    "sheet": "Worked on a data sheet.",
    "tracker": "Kept score in the battle tracker.",
    "trading": "Visited the trading post.",
    "treasury": "Spent a treasury.",
    "warband": "Changed a warband.",
    "warband.choose-list": "Chose a warband list.",
    "warband.draft": "Worked on a warband that was not yet founded.",
    "warrior.photograph": "Changed a warrior’s photograph.",
    "warrior.write": "Changed a warrior’s name or notes.",
}
# Beside "Take back", which should never leave its reader guessing what.
_NOTICES = {
    "captive.decide": "Decision made.",
    "orders.give": "Orders saved.",
    "prompt.choice": "Choice made.",
    "report.write": "Report saved.",
    "sheet.confirm": "Sheet confirmed.",
    "sheet.file": "Sheet filed.",
    "warband.found": "Warband founded.",
}


def as_a_notice(kind: str) -> str:
    return _NOTICES.get(kind, "Done.")


def in_words(kind: str) -> str:
    return _WORDS.get(kind) or _WORDS.get(kind.partition(".")[0], "Made a change.")
