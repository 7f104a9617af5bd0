# Profiles read M, WS, BS, S, T, W, I, A, Ld.
orcs:
  name: Orc Mob
  icon: orc
  text: Tough, cheap and quarrelsome, with Goblins, Squigs and perhaps a Troll. They do not always do as they are told.
  max_models: 20
  rules: [distasteful-company]
  units:
    orc-boss:
      name: Orc Boss
      plural: Orc Bosses
      kind: hero
      leader: true
      cost: 80
      limit: 1
      experience: 20
      profile: [4, 4, 4, 4, 4, 1, 3, 1, 8]
      race: orc
      equipment: orc
      skill_lists: [combat, shooting, strength, speed, orc]
    orc-shaman:
      name: Orc Shaman
      kind: hero
      cost: 40
      limit: 1
      experience: 10
      profile: [4, 3, 3, 3, 4, 1, 3, 1, 7]
      race: orc
      equipment: orc
      skill_lists: [strength, orc]
      spell_list: waaagh-magic
      barred: [armour]
      rules: [no-armour]
    big-un:
      name: Big 'Un
      kind: hero
      cost: 40
      limit: 2
      experience: 15
      profile: [4, 4, 3, 3, 4, 1, 3, 1, 7]
      race: orc
      equipment: orc
      skill_lists: [combat, shooting, strength, orc]
    orc-boy:
      name: Orc Boy
      plural: Orc Boyz
      kind: henchman
      cost: 25
      profile: [4, 3, 3, 3, 4, 1, 2, 1, 7]
      race: orc
      equipment: orc
      rules: [animosity]
    goblin-warrior:
      name: Goblin Warrior
      kind: henchman
      cost: 15
      profile: [4, 2, 3, 3, 3, 1, 3, 1, 5]
      race: goblin
      equipment: goblin
      ratio: {each: 2, of: [orc-boss, orc-shaman, big-un, orc-boy], noun: Orc}
      may_be_promoted: false
      rules: [animosity, not-orcs, runts]
    cave-squig:
      name: Cave Squig
      kind: henchman
      cost: 15
      limit: 5
      gains_experience: false
      profile: [0, 4, 0, 4, 3, 1, 4, 1, 5]
      random_movement: 2D6
      ratio: {each: 1, of: [goblin-warrior], noun: Goblin}
      animal: true
      rules: [animal, not-orcs, minderz]
    troll:
      name: Troll
      kind: henchman
      cost: 200
      limit: 1
      gains_experience: false
      profile: [6, 3, 1, 5, 4, 3, 1, 3, 4]
      large: true
      rolls_for_injury: false
      upkeep: 15
      rules: [large, fear, stupidity, regeneration, vomit, always-hungry]
  equipment:
    orc:
      name: Orc
      prices:
        dagger: 2
        club: 3
        axe: 5
        sword: 10
        spear: 10
        halberd: 10
        morning-star: 15
        double-handed-weapon: 15
        bow: 10
        crossbow: 25
        light-armour: 20
        shield: 5
        helmet: 10
    goblin:
      name: Goblin
      prices:
        dagger: 2
        club: 3
        sword: 10
        spear: 10
        squig-prodder: 15
        ball-and-chain: 15
        short-bow: 5
        shield: 5
        helmet: 10
        mad-cap-mushrooms: 25
  given_names: [Urgat, Grubnak, Zogrod, Bolgut, Narg, Skabrag, Wazgob, Duff]
  ready_made:
    - {unit: orc-boss, name: Boss Gruk, items: [sword, axe, crossbow]}
    - {unit: orc-shaman, name: Old Wurza, items: [club]}
    - {unit: big-un, name: Mogrot, items: [axe, club]}
    - {unit: big-un, name: Snagga, items: [double-handed-weapon]}
    - {unit: orc-boy, name: Da Ladz, models: 4, items: [club]}
    - {unit: goblin-warrior, name: Da Gitz, models: 4, items: [short-bow]}
    - {unit: cave-squig, name: Da Teef, models: 2}
