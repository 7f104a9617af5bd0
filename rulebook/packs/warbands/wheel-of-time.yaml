# The game's special items. Their rules are not known, so an organiser's words carry on each text.
heron-marked-sword:
  name: Heron-marked sword
  proper_noun: true
  category: melee
  price: 0
  found_only: true
  counts_as: sword
  text: &unknown Its rules are set by the organiser.
swordbreaker: {name: Swordbreaker, category: melee, price: 0, found_only: true, counts_as: sword, text: *unknown}
small-angreal:
  name: Small angreal
  category: miscellaneous
  price: 0
  found_only: true
  text: Gives 1 channelling point. Its other rules are set by the organiser.
terangreal:
  name: Ter'angreal
  category: miscellaneous
  price: 0
  found_only: true
  named_when_found: true
  text: *unknown
