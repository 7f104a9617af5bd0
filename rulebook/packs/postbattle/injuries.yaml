# POST-2. A table's rows are keyed by the least roll that gives each.
henchman_dies_on: 2
always_injured_by: [ball-and-chain]
injury_re_rolled_by: {extra-tough: Extra Tough}

serious_injuries:
  dice: D66
  question: $warrior was taken out of action. Roll for a serious injury.
  rows:
    11:
      name: Dead
      first_roll_only: true
      effects: [{do: leave, status: dead, text: All equipment is lost.}]
    16:
      name: Multiple Injuries
      first_roll_only: true
      effects: [{do: roll-again, times: D6}]
    22:
      name: Leg Wound
      effects: [{do: alter, characteristic: M, by: -1}]
    23:
      name: Arm Wound
      effects:
        - do: roll
          question: How bad is it? On a 1 the arm is lost; otherwise $warrior misses a game.
          rows:
            1:
              effects:
                - {do: trait, key: one-armed, name: Lost arm, text: "Can use a single one-handed weapon, and no more."}
            2: {effects: [{do: miss, games: 1}]}
    24:
      name: Madness
      ignored_by: &unshakeable [immune-to-psychology, deathwish]
      effects:
        - do: roll
          question: What form does it take? 1-3 is stupidity, and 4-6 is frenzy.
          rows:
            1: {effects: [{do: trait, key: stupidity, name: Stupidity, text: Subject to stupidity in every battle.}]}
            4: {effects: [{do: trait, key: frenzy, name: Frenzy, text: Starts every battle frenzied.}]}
    25:
      name: Smashed Leg
      effects:
        - do: roll
          question: How bad is it? On a 1 $warrior never runs again; any other roll costs one game.
          rows:
            1: {effects: [{do: trait, key: smashed-leg, name: Smashed Leg, text: "Cannot run, but can still charge."}]}
            2: {effects: [{do: miss, games: 1}]}
    26:
      name: Chest Wound
      effects: [{do: alter, characteristic: T, by: -1}]
    31:
      name: Blinded in One Eye
      ignored_by: [blessed-sight]
      effects:
        - do: trait
          key: blinded-in-one-eye
          name: Blinded in One Eye
          text: Must retire if the other eye is lost too.
          if_repeated: [{do: leave, status: gone, hands_in_equipment: true}]
        - {do: alter, characteristic: BS, by: -1}
    32:
      name: Old Battle Wound
      effects:
        - do: trait
          key: old-battle-wound
          name: Old Battle Wound
          text: Rolls a D6 before each battle, and sits it out on a 1.
    33:
      name: Nervous Condition
      effects: [{do: alter, characteristic: I, by: -1}]
    34:
      name: Hand Injury
      effects: [{do: alter, characteristic: WS, by: -1}]
    35:
      name: Deep Wound
      effects: [{do: miss, games: D3}]
    36:
      name: Robbed
      effects: [{do: lose-equipment}]
    41:
      name: Full Recovery
    56:
      name: Bitter Enmity
      ignored_by: *unshakeable
      effects:
        - do: roll
          question: >-
            Whom does $warrior hate? 1-3: whoever struck the blow. 4: the enemy's leader. 5: that warband.
            6: every warband of its kind.
          rows:
            1: {effects: [{do: trait, key: hatred, name: Hatred, text: Hates $felled_by.}]}
            4: {effects: [{do: trait, key: hatred, name: Hatred, text: Hates $enemy_leader.}]}
            5: {effects: [{do: trait, key: hatred, name: Hatred, text: Hates everyone in $enemy.}]}
            6: {effects: [{do: trait, key: hatred, name: Hatred, text: Hates every $enemy_list warband.}]}
    61:
      name: Captured
      first_roll_only: true
      effects: [{do: leave, status: captive, text: Held by $enemy.}]
    # These two are blessings, so they are not listed among a hero's injuries.
    62:
      name: Hardened
      effects: [{do: trait, kind: other, key: hardened, name: Hardened, text: Immune to fear.}]
    64:
      name: Horrible Scars
      effects: [{do: trait, kind: other, key: horrible-scars, name: Horrible Scars, text: Causes fear.}]
    65:
      name: Sold to the Pits
      effects: [{do: pit-fight}]
    66:
      name: Survives Against the Odds
      effects: [{do: experience, amount: 1}]

pit_fight:
  name: Sold to the Pits
  against: pit-fighter
  charges_on: 4
  won: [{do: experience, amount: 2}, {do: gold, amount: 50}]
  lost: [{do: lose-equipment, only_arms: true}]
  loser_rolls_up_to: 35

# POST-3
succession:
  undead: {only_units: [vampire, necromancer]}
  sisters-of-sigmar: {inherits_magic: true}
  possessed: {inherits_magic: true}
