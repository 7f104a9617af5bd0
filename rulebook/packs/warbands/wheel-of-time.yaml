# The game's special items. Their rules are not known, so an organiser fills them in.
heron-marked-sword: {name: Heron-marked sword, category: melee, price: 0, found_only: true, counts_as: sword}
swordbreaker: {name: Swordbreaker, category: melee, price: 0, found_only: true, counts_as: sword}
small-angreal: {name: Small angreal, category: miscellaneous, price: 0, found_only: true, text: Gives 1 channelling point.}
terangreal: {name: Ter'angreal, category: miscellaneous, price: 0, found_only: true}
