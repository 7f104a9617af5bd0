# What only Mayhem in Mordheim's scenarios can give.
items:
  # GAU-10: the campaign has one Starkschutz, in one of these forms.
  starkschutz-sword: &starkschutz
    name: Starkschutz, the sword
    proper_noun: true
    category: melee
    price: 0
    counts_as: double-handed-weapon
    two_handed: true
    found_only: true
    text: +2 S. Takes both hands and always strikes last. Parries.
  starkschutz-axe:
    <<: *starkschutz
    name: Starkschutz, the axe
    text: +2 S. Takes both hands and always strikes last. The target's save is 1 worse.
  starkschutz-hammer:
    <<: *starkschutz
    name: Starkschutz, the hammer
    text: +2 S. Takes both hands and always strikes last. Stuns on an injury roll of 2-4.
  fortune-find: # GAU-2: each has a name or a text of its own
    name: Random Fortune find
    category: miscellaneous
    price: 0
    found_only: true
    text: Found in the Gauntlet. Its rules are set by the organiser.

# GAU-11
hired_swords:
  morghul:
    name: Morghul the Bugbear
    unique: true
    cost: 0 # this and the next two stand until an organiser sets them
    upkeep: 0
    rating: 5
    profile: [4, 3, 3, 3, 4, 2, 3, 1, 10]
    race: human
    skill_lists: [combat, speed]
    rules: [beyond-fear, bugbears-fury, drawn-to-the-dark, the-only-morghul]
    gear: [[dagger, dagger]]
    hired_by: []

rules:
  beyond-fear:
    name: Beyond fear
    text: Passes every psychology test.
  bugbears-fury:
    name: The Bugbear's fury
    text: Frenzied, and takes a stunned result as knocked down. Both end the first time that he is knocked down.
  drawn-to-the-dark:
    name: Deserts for a dark artefact
    text: >-
      With a dark artefact on the table he deserts, and runs at the nearest in the turn of the side that does not hold
      it. Enemies close by do not stop him, but may intercept. He breaks from any other fight, taking one hit if he fails
      a Leadership test. He gets the artefact only by putting its bearer out of action, and then runs for the nearest way
      out. If he leaves with it, or has it at the end, it is Lost to the Cult and leaves the campaign.
  the-only-morghul:
    name: The only Morghul
    text: >-
      Found in the Gauntlet, and nowhere else. His fee, upkeep and rating are set by the organiser. He has no armour
      save, and counts as a hero for Morr Score.
