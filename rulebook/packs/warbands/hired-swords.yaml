# Profiles read M, WS, BS, S, T, W, I, A, Ld.
# `cost` is the hiring fee, and `rating` takes the place of the usual 5 or 20.
hired_swords:
  pit-fighter:
    name: Pit Fighter
    cost: 30
    profile: [4, 4, 3, 4, 4, 1, 4, 2, 7]
    race: human
    skill_lists: [combat, strength, speed]
    upkeep: 15
    rating: 22
    gear: [[morning-star, spiked-gauntlet, helmet]]
    hired_by: [reikland, middenheim, marienburg, possessed, witch-hunters, sisters-of-sigmar, orcs, dwarfs]
  ogre-bodyguard:
    name: Ogre Bodyguard
    cost: 80
    profile: [6, 3, 2, 4, 4, 3, 3, 2, 7]
    race: ogre
    skill_lists: [combat, strength]
    upkeep: 30
    rating: 25
    large: true
    rules: [large, fear]
    gear:
      - [sword, axe, light-armour]
      - [sword, club, light-armour]
      - [axe, club, light-armour]
      - [sword, sword, light-armour]
      - [axe, axe, light-armour]
      - [club, club, light-armour]
      - [double-handed-weapon, light-armour]
    hired_by: [reikland, middenheim, marienburg, possessed, witch-hunters, sisters-of-sigmar, undead, orcs, dwarfs]
  halfling-scout:
    name: Halfling Scout
    cost: 15
    profile: [4, 2, 4, 2, 2, 1, 4, 1, 8]
    race: halfling
    skill_lists: [shooting, speed]
    upkeep: 5
    rating: 5
    extra_models: 1
    rules: [cook]
    gear: [[bow, dagger, helmet]]
    hired_by: [reikland, middenheim, marienburg, witch-hunters, sisters-of-sigmar, dwarfs]
  warlock:
    name: Warlock
    cost: 30
    profile: [4, 2, 2, 3, 3, 1, 4, 1, 8]
    race: human
    skill_lists: [academic]
    upkeep: 15
    rating: 16
    spell_list: lesser-magic
    starting_spells: 2
    gear: [[staff]]
    hired_by: [reikland, middenheim, marienburg, possessed, undead, skaven, orcs, dwarfs]
  freelancer:
    name: Freelancer
    cost: 50
    profile: [4, 4, 3, 4, 3, 1, 4, 1, 7]
    race: human
    skill_lists: [combat, strength]
    upkeep: 20
    rating: 21
    gear: [[lance, sword, heavy-armour, shield]]
    hired_by: [reikland, middenheim, marienburg, witch-hunters]
  elf-ranger:
    name: Elf Ranger
    cost: 40
    profile: [5, 4, 5, 3, 3, 1, 6, 1, 8]
    race: elf
    skill_lists: [shooting, speed, elven]
    upkeep: 20
    upkeep_alongside: {dwarf: 40}
    rating: 12
    rules: [seeker, excellent-sight]
    gear: [[elf-bow, sword, elven-cloak]]
    hired_by: [reikland, middenheim, marienburg, witch-hunters]
  dwarf-troll-slayer:
    name: Dwarf Troll Slayer
    cost: 25
    profile: [3, 4, 3, 3, 4, 1, 2, 1, 9]
    race: dwarf
    skill_lists: [combat, strength, slayer]
    upkeep: 10
    upkeep_alongside: {elf: 20}
    rating: 12
    rules: [deathwish, hard-to-kill, hard-head]
    gear: [[axe, axe], [double-handed-weapon]]
    hired_by: [reikland, middenheim, marienburg, witch-hunters]
