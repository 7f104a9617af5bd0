# Profiles read M, WS, BS, S, T, W, I, A, Ld.
dwarfs:
  name: Dwarf Treasure Hunters
  icon: dwarf
  text: Few, slow and very hard to put down. They shoot well and dig up more wyrdstone than anyone.
  max_models: 12
  extra_shards: 1
  rules: [hard-to-kill, hard-head, born-to-armour, hate-orcs-and-goblins, grudgebearers, incomparable-miners]
  units:
    dwarf-noble:
      name: Dwarf Noble
      kind: hero
      leader: true
      cost: 85
      limit: 1
      experience: 20
      profile: [3, 5, 4, 3, 4, 1, 2, 1, 9]
      race: dwarf
      equipment: warrior
      skill_lists: [combat, shooting, strength, dwarf]
    dwarf-engineer:
      name: Dwarf Engineer
      kind: hero
      cost: 50
      limit: 1
      experience: 10
      profile: [3, 4, 3, 3, 4, 1, 2, 1, 9]
      race: dwarf
      equipment: thunderer
      skill_lists: [combat, shooting, dwarf]
      rules: [expert-weaponsmith]
    troll-slayer:
      name: Dwarf Troll Slayer
      kind: hero
      cost: 50
      limit: 2
      experience: 8
      profile: [3, 4, 3, 3, 4, 1, 2, 1, 9]
      race: dwarf
      equipment: warrior
      skill_lists: [combat, strength, dwarf, slayer]
      barred: [armour, missile]
      rules: [deathwish, slayers-oath]
    dwarf-clansman:
      name: Dwarf Clansman
      plural: Dwarf Clansmen
      kind: henchman
      cost: 40
      profile: [3, 4, 3, 3, 4, 1, 2, 1, 9]
      race: dwarf
      equipment: warrior
    dwarf-thunderer:
      name: Dwarf Thunderer
      kind: henchman
      cost: 40
      limit: 5
      profile: [3, 4, 3, 3, 4, 1, 2, 1, 9]
      race: dwarf
      equipment: thunderer
    beardling:
      name: Beardling
      kind: henchman
      cost: 25
      profile: [3, 3, 2, 3, 4, 1, 2, 1, 8]
      race: dwarf
      equipment: warrior
  equipment:
    warrior:
      name: Dwarf warrior
      prices:
        dagger: 2
        mace: 3
        hammer: 3
        axe: 5
        sword: 10
        spear: 10
        halberd: 10
        dwarf-axe: 15
        double-handed-weapon: 15
        pistol: 15
        light-armour: 20
        heavy-armour: 50
        gromril-armour: 75
        shield: 5
        helmet: 10
      materials: {gromril: 3}
    thunderer:
      name: Thunderer
      prices:
        dagger: 2
        mace: 3
        hammer: 3
        axe: 5
        sword: 10
        crossbow: 25
        handgun: 35
        pistol: 15
        light-armour: 20
        heavy-armour: 50
        shield: 5
        helmet: 10
  given_names: [Dorin, Brokki, Hilda, Thrund, Kazi, Ulfa, Norri, Gunnvi]
  ready_made:
    - {unit: dwarf-noble, name: Thane Borri, items: [dwarf-axe, hammer]}
    - {unit: dwarf-engineer, name: Durna Copperhand, items: [crossbow]}
    - {unit: troll-slayer, name: Skalf, items: [axe, axe]}
    - {unit: troll-slayer, name: Mad Hargin, items: [double-handed-weapon]}
    - {unit: dwarf-thunderer, name: The Sharp Eyes, models: 2, items: [crossbow]}
    - {unit: beardling, name: The Nephews, models: 2, items: [hammer]}
