# Profiles read M, WS, BS, S, T, W, I, A, Ld.
sisters-of-sigmar:
  name: Sisters of Sigmar
  icon: hammer
  text: Warrior nuns with heavy hammers, whips and prayers. Their blind Augur makes them fine explorers.
  max_models: 15
  rules: [sigmars-own]
  barred_items: [black-lotus, dark-venom, tome-of-magic]
  units:
    matriarch:
      name: Sigmarite Matriarch
      kind: hero
      leader: true
      cost: 70
      limit: 1
      experience: 20
      profile: [4, 4, 4, 3, 3, 1, 4, 1, 8]
      race: human
      equipment: sisters
      skill_lists: [combat, academic, strength, speed, sisters]
      spell_list: prayers-of-sigmar
    sister-superior:
      name: Sister Superior
      plural: Sisters Superior
      kind: hero
      cost: 35
      limit: 3
      experience: 8
      profile: [4, 4, 3, 3, 3, 1, 3, 1, 7]
      race: human
      equipment: sisters
      skill_lists: [combat, academic, strength, speed, sisters]
    augur:
      name: Augur
      kind: hero
      cost: 25
      limit: 1
      profile: [4, 2, 2, 3, 3, 1, 3, 1, 7]
      race: human
      equipment: sisters
      skill_lists: [academic, speed, sisters]
      barred: [armour]
      item_limits: {sigmarite-warhammer: 1}
      rules: [blessed-sight, no-armour]
    sigmarite-sister:
      name: Sigmarite Sister
      kind: henchman
      cost: 25
      profile: [4, 3, 3, 3, 3, 1, 3, 1, 7]
      race: human
      equipment: sisters
      item_limits: {sigmarite-warhammer: 1}
    novice:
      name: Novice
      kind: henchman
      cost: 15
      limit: 10
      profile: [4, 2, 2, 3, 3, 1, 3, 1, 6]
      race: human
      equipment: sisters
      item_limits: {sigmarite-warhammer: 1}
  equipment:
    sisters:
      name: Sisters
      prices:
        dagger: 2
        mace: 3
        hammer: 3
        steel-whip: 10
        sigmarite-warhammer: 15
        flail: 15
        double-handed-weapon: 15
        sling: 2
        light-armour: 20
        heavy-armour: 50
        shield: 5
        buckler: 5
        helmet: 10
        blessed-water: 10
        holy-relic: 15
        holy-tome: 120
      heroes_only: [blessed-water, holy-relic, holy-tome]
  given_names: [Sister Adela, Sister Brunhild, Sister Clothilde, Sister Erna,
    Sister Gisela, Sister Luitgard, Sister Mechthild, Sister Theda]
  ready_made:
    - {unit: matriarch, name: Mother Hedwig, items: [sigmarite-warhammer, steel-whip, sling, helmet]}
    - {unit: sister-superior, name: Sister Irmgard, items: [sigmarite-warhammer, sling]}
    - {unit: sister-superior, name: Sister Walburg, items: [sigmarite-warhammer, sling]}
    - {unit: sister-superior, name: Sister Odile, items: [sigmarite-warhammer, sling]}
    - {unit: augur, name: Blind Agathe, items: [steel-whip, sling]}
    - {unit: sigmarite-sister, name: The Choir, models: 4, items: [hammer, sling]}
    - {unit: novice, name: The Candle Bearers, models: 4, items: [hammer, sling]}
