# Mayhem in Mordheim's raid on a treasury. Its logic adds a tally for each marker of the cache, and the rout gate.

scenarios:
  ambuscade:
    name: Ambuscade
    family: mayhem
    rule: AMB-5
    summary: Raiders fall on a half-empty camp, and make for the treasury.
    set_up: >-
      Use the terrain that the defender chose, with no Random Fortune markers. Up to half of the defender's models, picked
      by the dice, set up first: one within 6" of the cache, the others 3" or more apart, and none within 10" of an edge.
      The attacker then sets up within 8" of one or two edges, and moves first.
    sections:
      - title: The camp
        rule: AMB-3
        text: >-
          The defender lays out a camp of up to 12" by 12" in the middle of the table, and adds no defences. The cache lies
          at its very centre with 1" clear all round, and a walking warrior must be able to reach it from two opposite
          sides. Pack animals and carts stand only where they could have gone. If that is not by the cache, their loads
          join it, and they wait as close as they can, or beside their handler.
      - title: The cache
        rule: AMB-4
        text: >-
          Number the markers, and place them touching. Each is a carried item: one to a warrior, and none to an animal.
          Everybody can see which are artefacts, symbols or heavy. Only the defender knows what a container holds.
      - title: Securing markers
        rule: AMB-6
        text: >-
          A warrior who leaves by any edge with a marker secures it. He stays away, and is not out of action. If one
          warband has nobody on the table, the other secures all that remains. At the end a carried marker is its
          carrier's, and the players settle the rest; in doubt it is the defender's.
      - title: Marshalling
        rule: AMB-7
        text: >-
          From the defender's second turn, roll a D6 for each absent hero or group. Add 1 if a standing warrior who can earn
          experience is within 4" of an edge, and 1 for a standing hero with a war horn. 1: lost for this game, unhurt.
          2 or 3: try next turn. 4: arrives at the edge that a scatter die shows. 5: at any edge, 6" or more from enemies.
          6 or more: anywhere hidden from enemies and out of sight of where the cache began, or else as 5. Arrivals act
          normally.
      - title: Routing
        rule: AMB-8
        text: >-
          The defender takes no rout test until half the markers have left the table. It may rout by choice at any time, and
          then loses every marker that is nearer to an enemy than to an edge, carried or not. Conceding the battle
          unplayed gives up the whole cache.
    ending: >-
      Play until a side routs or the whole cache has left the table. The greater value secured wins: 1 for each gc, 30 for
      a shard, 50 for a loyalty symbol and 100 for a dark artefact. The markers are opened once the sheets agree.
    reward: >-
      The attacker keeps what it secured, win or lose. A hero who carries a marker off gains +1 experience. Where
      reputations are kept, a winning defender adds 1 to Against All Odds.
    pickable: false
    most_sides: 2
    deployment: camp
    roles: chosen
    first_turn: attacker
    needs_set_up: true
    objective: true
    scored: true
    sealed: true
    tallies:
      - key: carried-off
        name: Carried a marker off
        per: warrior
        among: standing-models
        each: 1
        most: 99
        deed: {experience: 1, reason: for carrying a marker off, heroes_only: true}
      - key: lost
        name: Lost on the way to camp
        per: warrior
        among: standing-models
        only: defender
        each: 1
        most: 99
        counts_for_rout: true
    afterwards: short
    victory_value: {attacker: 1, defender: 2}
    logic: ambuscade
