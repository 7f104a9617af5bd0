# Profiles read M, WS, BS, S, T, W, I, A, Ld.
witch-hunters:
  name: Witch Hunters
  icon: flame
  text: A small band of seasoned heroes with crossbows, backed by hounds and fanatics. The bane of wizards.
  max_models: 12
  rules: [sigmars-own]
  barred_items: [black-lotus, dark-venom, tome-of-magic]
  units:
    witch-hunter-captain:
      name: Witch Hunter Captain
      kind: hero
      leader: true
      cost: 60
      limit: 1
      experience: 20
      profile: [4, 4, 4, 3, 3, 1, 4, 1, 8]
      race: human
      equipment: witch-hunter
      skill_lists: [combat, shooting, academic, strength, speed]
      rules: [burn-the-witch]
    warrior-priest:
      name: Warrior-Priest
      kind: hero
      cost: 40
      limit: 1
      experience: 12
      profile: [4, 3, 3, 3, 3, 1, 3, 1, 8]
      race: human
      equipment: witch-hunter
      skill_lists: [combat, academic, strength]
      spell_list: prayers-of-sigmar
    witch-hunter:
      name: Witch Hunter
      kind: hero
      cost: 25
      limit: 3
      experience: 8
      profile: [4, 3, 3, 3, 3, 1, 3, 1, 7]
      race: human
      equipment: witch-hunter
      skill_lists: [combat, shooting, academic, speed]
      rules: [burn-the-witch]
    zealot:
      name: Zealot
      kind: henchman
      cost: 20
      profile: [4, 2, 2, 3, 3, 1, 3, 1, 7]
      race: human
      equipment: zealot
    flagellant:
      name: Flagellant
      kind: henchman
      cost: 40
      limit: 5
      profile: [4, 3, 3, 4, 4, 1, 3, 1, 10]
      race: human
      equipment: flagellant
      may_lead: false
      barred: [missile]
      rules: [fanatical]
    warhound:
      name: Warhound
      kind: henchman
      cost: 15
      limit: 5
      gains_experience: false
      profile: [6, 4, 0, 4, 3, 1, 4, 1, 5]
      animal: true
      rules: [animal]
  equipment:
    witch-hunter:
      name: Witch Hunter
      prices:
        dagger: 2
        mace: 3
        hammer: 3
        axe: 5
        sword: 10
        double-handed-weapon: 15
        crossbow: 25
        pistol: 15
        crossbow-pistol: 35
        light-armour: 20
        heavy-armour: 50
        shield: 5
        buckler: 5
        helmet: 10
    zealot:
      name: Zealot
      prices:
        dagger: 2
        mace: 3
        hammer: 3
        axe: 5
        sword: 10
        spear: 10
        double-handed-weapon: 15
        short-bow: 5
        bow: 10
        light-armour: 20
        shield: 5
        helmet: 10
    flagellant:
      name: Flagellant
      prices:
        flail: 15
        morning-star: 15
        double-handed-weapon: 15
  given_names: [Amos, Gottlob, Traugott, Barbel, Josias, Renate, Ehrfried, Tabea]
  ready_made:
    - {unit: witch-hunter-captain, name: Captain Eberhart, items: [sword, pistol, pistol]}
    - {unit: warrior-priest, name: Father Anselm, items: [hammer, hammer]}
    - {unit: witch-hunter, name: Brandt, items: [hammer, crossbow]}
    - {unit: witch-hunter, name: Kessler, items: [hammer, crossbow]}
    - {unit: witch-hunter, name: Roswitha, items: [sword, pistol]}
    - {unit: flagellant, name: The Penitents, models: 2, items: [flail]}
    - {unit: warhound, name: The Pack, models: 5}
