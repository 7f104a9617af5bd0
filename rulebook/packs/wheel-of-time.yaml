# What the Wheel of Time setting changes in the other packs. Money is written as gc, which its pages show as gm.

without: [wyrdstone-hunt]

# WOT-1
table:
  name: Wheel of Time scenarios
  dice: 2D6
  results:
    2: null
    3: defend-the-village
    4: hidden-treasure
    5: occupy
    6: skirmish
    7: skirmish
    8: breakthrough
    9: surprise-attack
    10: chance-encounter
    11: defend-the-find
    12: null

# Fields that replace those of the core scenario.
changes:
  chance-encounter:
    rule: WOT-3
    summary: Warbands on their way home with the day's takings blunder into each other.
    set_up: >-
      Each side rolls a D3 for the pouches of 20 gc that it carries. Roll off: one side deploys in a quarter of the
      table, the other in the quarter diagonally opposite, at least 14" from any enemy. The highest D6 plus leader's
      Initiative moves first.
    reward: >-
      A side keeps its pouches of 20 gc, less one for each of its heroes out of action. It takes one for each enemy hero
      that it put out of action, up to the number which that enemy carried.
    rolls:
      - {key: carried, name: Pouches carried, dice: D3, by: each-side, text: "$side: $total."}
      - {key: deployment, name: Deployment, by: roll-off, text: $side picks a quarter and deploys first.}
    tallies:
      - key: pouches-carried
        name: Pouches carried at the start
        least: 1
        most: 3
        rolled: carried
        pays: {gold: 20, carried: true}

  defend-the-find:
    rule: WOT-3
    summary: One side has found a hoard of coin in a building, and the other has come to take it.
    reward: Each side gains 20 gc for each of its heroes inside the building at the end, 60 gc at most.
    tallies:
      - key: heroes-inside
        name: Heroes inside the building
        most: 6
        among: standing-heroes
        pays: {gold: 20, up_to: 3}

  hidden-treasure:
    rule: WOT-4
    logic: chest
    needs_set_up: true
    reward: >-
      A hero who finds the chest gains +2 experience. The winner opens it: 3D6 gc, and on a D6 each, light armour (4+), a
      sword (3+) and D3 gems worth 10 gc apiece (5+).
    sections:
      - title: What the chest holds
        rule: WOT-4
        text: >-
          Agree before the game whether it may also hold one special prize, on a 5+: a Heron-marked sword, a
          swordbreaker, D6 jewelled daggers, a small angreal, or 35 gc. Very experienced warbands may play for a chest
          that holds one random ter'angreal and nothing else.
    rewards:
      - name: The chest
        effects:
          - {do: gold, amount: 3D6}
          - {do: chance, needs: 4, of: light armour, effects: [{do: find, item: light-armour}]}
          - {do: chance, needs: 3, of: a sword, effects: [{do: find, item: sword}]}
          - {do: chance, needs: 5, of: gems, effects: [{do: gold, amount: D3x10, form: gems}]}

# WOT-4: what the players may agree on.
chest:
  needs: 5
  prizes:
    nothing: {label: No special prize}
    heron-marked-sword:
      label: A Heron-marked sword
      effects: [{do: find, item: heron-marked-sword}]
    swordbreaker:
      label: A swordbreaker
      effects: [{do: find, item: swordbreaker}]
    daggers:
      label: D6 jewelled daggers
      detail: Each sells for 2 gc.
      effects: [{do: find, item: dagger, name: Jewelled dagger, amount: D6, worth: 2}]
    small-angreal:
      label: A small angreal
      detail: It gives 1 channelling point.
      effects: [{do: find, item: small-angreal}]
    gold:
      label: A purse of 35 gc
      effects: [{do: gold, amount: 35}]
    terangreal:
      label: One random ter'angreal
      detail: Advised for very experienced warbands only.
      alone: true
      effects: [{do: find, item: terangreal}]

# Phrases of the other packs, and what this setting says instead.
rewording:
  brings up a shard: brings up a pouch of 20 gc
  D6+1 shards: D6+1 pouches of 20 gc
  1 more shard: 1 more pouch of 20 gc
  dig up more wyrdstone: dig up more treasure
  ", 30 for a shard": ""
