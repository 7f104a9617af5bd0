# HIRE-2: the experience that is for hire after a battle, and what each point of it adds to a recruit's price
veterans: 2D6
gold_per_experience: 2

# HIRE-1: the leaders who can be replaced, once the warband has fought a battle without one
replaceable_leaders: [vampire]

# HIRE-3: what a hired sword rides where mounts are in use
mounts: {freelancer: warhorse}

# HIRE-5: the race of the groups that a freed prisoner can join
prisoner_race: human

# POST-10: what a creature will eat when there is no gold for its upkeep
meals:
  troll: {models: 2, of: [goblin-warrior, cave-squig]}
