"""How much a roster file may hold. Each is far beyond any real warband; docs/roster-import.md states them."""

MEGABYTES = 4  # of a file, and of all that a zip unpacks to
BYTES = MEGABYTES * 2**20
ZIP_MEMBERS = 200
DEPTH = 60
VALUES = 100_000
LINES = 100
MODELS = 100  # in one group
EXPERIENCE = 1000
CHARACTERISTIC = 20
GOLD = 1_000_000
SHARDS = 10_000
QUANTITY = 100
NAMES = 2000  # items, skills and the like, in the whole warband
LETTERS = 500  # in a name
NOTES = 5000
REMARKS = 60  # of each kind
