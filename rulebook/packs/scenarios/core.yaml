# The nine core scenarios, and the tables that pick one. docs/scenario-format.md describes the fields.

scenarios:
  defend-the-find:
    name: Defend the Find
    summary: One side has found wyrdstone in a building, and the other has come to take it.
    set_up: >-
      One building stands at the centre of the table. The defender deploys first, inside it or within 6" of it. The
      attacker deploys within 6" of any edges and moves first.
    ending: >-
      A side that routs loses. The attacker also wins by having more standing models than the defender within 6" of
      the building when one of the defender's turns ends.
    reward: Each side gains a shard for each of its heroes inside the building at the end, 3 at most.
    deployment: centre-building
    roles: fewest-defend
    first_turn: attacker
    objective: true
    tallies:
      - key: heroes-inside
        name: Heroes inside the building
        most: 6
        among: standing-heroes
        pays: {shards: 1, up_to: 3}

  skirmish:
    name: Skirmish
    summary: The warbands meet in the ruins, and fight until one has had enough.
    set_up: Roll off. The sides deploy within 8" of opposite edges, then roll off for the first turn.
    ending: &rout The last side that has not routed wins.
    rolls:
      - &sides {key: deployment, name: Deployment, by: roll-off, text: $side picks an edge and deploys first.}

  wyrdstone-hunt:
    name: Wyrdstone Hunt
    summary: Shards lie about in the open, and everyone wants them.
    set_up: >-
      Take turns to place D3+1 counters, more than 10" from the edges and at least 6" apart. Then roll off, deploy
      within 8" of opposite edges, and roll off for the first turn. A warrior takes a counter by touching it, cannot
      hand it on, and drops it if put out of action.
    ending: *rout
    reward: Each counter held at the end is a shard, and +1 experience for the hero or henchman who holds it.
    rolls:
      - {key: counters, name: Wyrdstone counters, dice: D3+1, text: Place $total.}
      - *sides
    tallies:
      - key: counters-held
        name: Counters held at the end
        per: warrior
        among: standing-models
        most: 4
        most_in_all: 4
        rolled: counters
        pays: {shards: 1}
        deed: {experience: 1, reason: for wyrdstone carried off}

  breakthrough:
    name: Breakthrough
    summary: The attacker must get past a line of defenders to the far side of the table.
    set_up: >-
      A roll-off decides which edge the attack comes from. The attacker has 8" from that edge to set up in, and is first
      both to deploy and to move. The defender may then stand anywhere at least 14" from every attacker.
    ending: >-
      A side that routs loses. The attacker also wins by getting two warriors to the last 2" of the table on the
      defender's side, and on their feet.
    reward: Each warrior who breaks through gains +1 experience. A henchman earns it for his group.
    roles: chosen
    objective: true
    deployment: breakthrough
    rolls:
      - {key: edge, name: The attacker's edge, by: roll-off, text: $side picks it.}
    first_turn: attacker
    tallies:
      - key: broke-through
        name: Broke through
        per: warrior
        among: standing-models
        only: attacker
        each: 1
        most: 30
        wins_at: 2
        deed: {experience: 1, reason: for breaking through, once: true}

  street-fight:
    name: Street Fight
    summary: The warbands face each other down one street, and neither will step aside.
    set_up: >-
      Build a single street with no side exits. Roll off, deploy within 6" of opposite ends, and roll off for the first
      turn. Nobody may leave by their own end.
    ending: A side that routs loses. A side also wins by taking all its remaining warriors out by the far end.
    reward: The first hero of the game to leave by the far end gains +1 experience.
    objective: true
    deployment: street
    rolls:
      - {key: deployment, name: Deployment, by: roll-off, text: $side picks an end and deploys first.}
    tallies:
      - key: first-hero-out
        name: The first hero out of the street
        per: warrior
        among: standing-heroes
        most: 1
        most_in_all: 1
        places: 1
        deed: {experience: 1, reason: for being first out of the street}

  chance-encounter:
    name: Chance Encounter
    summary: Warbands on their way home with the day's finds blunder into each other.
    set_up: >-
      Each side rolls a D3 for the shards that it carries. Roll off: one side deploys in a quarter of the table, the
      other in the quarter diagonally opposite, at least 14" from any enemy. The highest D6 plus leader's Initiative
      moves first.
    ending: *rout
    reward: >-
      A side keeps its shards, less one for each of its heroes out of action. It takes one for each enemy hero that it
      put out of action, up to the number which that enemy carried.
    deployment: quarters
    rolls:
      - {key: carried, name: Shards carried, dice: D3, by: each-side, text: "$side: $total."}
      - {key: deployment, name: Deployment, by: roll-off, text: $side picks a quarter and deploys first.}
    first_turn: initiative
    tallies:
      - key: shards-carried
        name: Shards carried at the start
        least: 1
        most: 3
        rolled: carried
        pays: {shards: 1, carried: true}

  hidden-treasure:
    name: Hidden Treasure
    summary: A chest is hidden in one of the buildings, and nobody knows which.
    set_up: >-
      Roll off, deploy within 8" of opposite edges, and roll off for the first turn. Each building between the deployment
      zones is searched once, by the first warrior to go in (animals cannot), and a 12 on 2D6 finds the chest. Failing
      that, it is in the last building. One warrior carries it at half speed.
    ending: A side that routs loses. A side also wins by carrying the chest off its own edge.
    reward: >-
      A hero who finds the chest gains +2 experience. The winner opens it: 3D6 gc, and on a D6 each, D3 shards (5+), light
      armour (4+), a sword (3+) and D3 gems worth 10 gc apiece (5+).
    objective: true
    rolls: [*sides]
    tallies:
      - key: hero-found-chest
        name: The hero who found the chest
        per: warrior
        among: heroes
        most: 1
        most_in_all: 1
        places: 1
        deed: {experience: 2, reason: for finding the chest}
    rewards:
      - name: The chest
        effects:
          - {do: gold, amount: 3D6}
          - {do: chance, needs: 5, of: wyrdstone, effects: [{do: shards, amount: D3}]}
          - {do: chance, needs: 4, of: light armour, effects: [{do: find, item: light-armour}]}
          - {do: chance, needs: 3, of: a sword, effects: [{do: find, item: sword}]}
          - {do: chance, needs: 5, of: gems, effects: [{do: gold, amount: D3x10, form: gems}]}

  occupy:
    name: Occupy
    summary: The sides race to seize a handful of buildings, and to keep them.
    set_up: >-
      Mark D3+2 buildings, working outwards from the centre. Roll off, deploy within 8" of opposite edges, and roll off
      for the first turn. A side holds a building if it has a standing model inside and no enemy does.
    ending: >-
      Nobody tests for rout. After 8 turns the side that holds most buildings wins, and a tie is a draw. A side that
      routs by choice gives up all its buildings.
    objective: true
    scored: true
    turns: 8
    rout_tests: none
    rolls:
      - {key: buildings, name: Buildings to seize, dice: D3+2, text: Mark $total.}
      - *sides
    tallies:
      - key: buildings-held
        name: Buildings held at the end
        most: 5
        most_in_all: 5
        among: standing-models
        rolled: buildings
        decides: true
      - {key: routed, name: Routed by choice, most: 1, loses: true}

  surprise-attack:
    name: Surprise Attack
    summary: The defenders are caught while spread out to search, and must hold on until the rest arrive.
    set_up: >-
      The defender rolls a D6 for each hero and henchman group: only a 4+ is present at the start, or any one if none
      is. They set up 8" or more from one another and from the edges. The attacker deploys within 8" of a random edge and
      moves first. From the defender's second turn each absentee arrives on 4+, all by one random edge, and may charge.
    ending: *rout
    deployment: scattered
    roles: chosen
    rolls:
      - {key: present, name: Defenders on the table, by: each-defender}
      - key: edge
        name: The attacker's edge
        rows: {1: North., 2: East., 3: South., 4: West., 5: The attacker picks it.}
    first_turn: attacker

tables:
  core:
    name: Core scenarios
    dice: 2D6
    results: # null is a free choice for the roller
      2: null
      3: street-fight
      4: hidden-treasure
      5: wyrdstone-hunt
      6: occupy
      7: skirmish
      8: breakthrough
      9: surprise-attack
      10: chance-encounter
      11: defend-the-find
      12: null

  # House tables, made for this project from the same nine scenarios.
  lowest-chooses:
    name: "House table: the lowest rating always chooses"
    choices:
      - breakthrough
      - chance-encounter
      - defend-the-find
      - hidden-treasure
      - occupy
      - skirmish
      - street-fight
      - surprise-attack
      - wyrdstone-hunt

  equal-terms:
    name: "House table: only scenarios with no attacker or defender"
    dice: D6
    results:
      1: street-fight
      2: hidden-treasure
      3: wyrdstone-hunt
      4: occupy
      5: skirmish
      6: chance-encounter
