scenarios:
  running-the-gauntlet:
    name: Running the Gauntlet
    family: mayhem
    rule: GAU-1
    summary: The warbands race each other down one street, past a platform where champions duel for the crowd.
    set_up: >-
      Build one street lined with buildings, or for three warbands three equal streets that meet. Each end has a
      deployment zone 8" deep. Half-way stands a platform, 2" to 4" high and without walls. Roll off to pick ends and
      deploy, then place the Random Fortune markers. Treasuries stay off the table. The warband with the fewest warriors
      moves first.
    sections:
      - title: Random Fortune
        rule: GAU-2
        text: >-
          There are D3 markers, and one more for each warband. Place them in turn, lowest rating first. Your first goes
          in the opponent's half, at least 8" from the midpoint. Your second goes there too, at least 4" from the
          midpoint and 8" from other markers. A third may go anywhere at least 8" from warriors and markers. A warrior
          picks one up by touching it, with no test. What it is gets rolled after the game.
      - title: Points
        rule: GAU-3
        text: >-
          The first warrior of the game to leave by an opponent's zone scores 4, the second 3, the third 2, and any
          other 1. A single combat won on the platform scores 1. Nobody who leaves the Gauntlet, wherever he does so,
          comes back. Routing by choice costs a warband all its points, but failing a test costs none.
      - title: Thrown out of doors
        rule: GAU-4
        text: >-
          As the recovery phase ends, roll a D6 for each unengaged warrior in or on a building. On a 1 he must pass an
          Initiative or a Strength test, or be pushed into the street 1" from the building. From upstairs, he falls.
      - title: The platform
        rule: GAU-5
        text: >-
          It holds two. Count each warrior's full turns on it. In its recovery phase a rival may put one challenger
          straight onto it. Both test Initiative in the first round: if one passes he strikes first, and if both do the
          higher Initiative does. Equal Initiative or two failures means that they strike together. They fight until one
          is out of action, and the victor stays up.
      - title: Shooting at the platform
        rule: GAU-6
        text: >-
          In a campaign with bounties, whoever shoots or casts at the platform earns the Hooligan’s Hatred bounty. In any
          other, it is forbidden.
      - title: The Harlequin
        rule: GAU-8
        text: >-
          He is the warrior with more turns on the platform than any other. His warband gains the Harlequin reputation
          and 1 loyalty with a settlement of its choice, if the campaign keeps those.
    ending: >-
      The game ends when all but one warband have routed, or when one has all its warriors out by an opponent's zone,
      apart from the fallen and one on the platform. Most points wins. A tie goes to most turns on the platform, then to whoever was on
      it first.
    reward: >-
      The winner takes Starkschutz, a double-handed sword, axe or hammer, unless it has been won before. A hero who fought
      a single combat on the platform gains +2 experience, once. Each Random Fortune marker brings a find.
    most_sides: 3
    deployment: gauntlet
    rolls:
      - {key: deployment, name: Deployment, by: roll-off, text: $side picks an end and deploys first.}
    first_turn: fewest
    objective: true
    scored: true
    victory_value: {winner: 2}
    logic: gauntlet
    tallies:
      - {key: exits, name: Warriors out by an opponent’s zone, most: 60, among: standing-models, places: 3}
      - {key: first-up, name: First onto the platform, most: 1, most_in_all: 2, places: 2}
      - {key: platform-turns, name: Full turns on the platform, per: warrior, most: 30}
      - key: duels-fought
        name: Heroes who fought a single combat
        per: warrior
        among: heroes
        each: 1
        most: 30
        deed: {experience: 2, reason: for a single combat on the platform, once: true, heroes_only: true}
      - {key: duels-won, name: Single combats won, most: 20}
      - {key: shot-at-platform, name: Shot or cast at the platform, per: warrior, each: 1, most: 60}
      - {key: markers, name: Random Fortune markers picked up, most: 6, most_in_all: 6}
      - {key: routed, name: Routed by choice, most: 1}

tables:
  mayhem:
    name: "House table: the core nine, and Running the Gauntlet"
    dice: 2D6
    results:
      2: null
      3: defend-the-find
      4: hidden-treasure
      5: wyrdstone-hunt
      6: running-the-gauntlet
      7: skirmish
      8: breakthrough
      9: occupy
      10: surprise-attack
      11: chance-encounter
      12: street-fight
