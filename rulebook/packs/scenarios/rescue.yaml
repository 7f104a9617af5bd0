# The Rescue, RES-1 to RES-9. `figures` are those of its set-up and of its rolls at the table.

scenarios:
  rescue:
    name: Rescue
    family: wheel-of-time
    rule: RES-2
    summary: A hero has been captured, and a few friends steal into the enemy's camp to bring him out.
    set_up: >-
      Use a 4' x 4' table with a middling amount of cover. The captor defends, and sets up first: the captive anywhere,
      and up to D6 sentries at least 8" from every edge. The other guards wait for the alarm. Then 2D6 rescuers deploy
      within 4" of a random edge, and move first.
    sections:
      - title: The captive
        rule: RES-3
        text: >-
          He cannot move or be hurt until he is freed. That takes a friend in base contact, who does nothing else for
          the rest of the turn. From then on he has a knife, if he can use weapons, and no other gear. He works no
          magic in this game.
      - title: Sentries
        rule: RES-4
        text: >-
          Until the alarm, a sentry's move is D6-3". If that is below zero, the rescuer moves him by so much instead.
          He fights at half his WS, rounded up, and does not shoot.
      - title: Spotting
        rule: RES-5
        text: >-
          As each of the captor's turns ends, a sentry spots a rescuer on 2+ within his Initiative in inches, on 4+
          within twice that, and on a 6 within three times. Cover adds 1 to the score needed. A hidden model is spotted
          only within Initiative, on 4+. Spotting anybody raises the alarm, but a sentry who falls in the rescuers'
          turn has no time to.
      - title: Noise
        rule: RES-6
        text: >-
          A sentry who lives through a turn of close combat raises the alarm. If he falls, the rescuer rolls a D6, and
          the alarm sounds unless it beats the number of rescuers in that fight.
      - title: Reinforcements
        rule: RES-7
        text: >-
          In each of the captor's turns after the alarm, every absent hero or group arrives on 4+, and may charge. All
          use one edge, rolled for that turn. Seen from the rescuers' edge, 1 is the left, 2 to 5 the far side and 6
          the right.
    ending: >-
      The rescuers win if the freed captive leaves by their edge, or if the guards give him up or all fall. The captor
      wins if the rescuers rout or all fall, or if the captive goes out of action. The captor takes no rout tests.
    reward: >-
      A rescued hero goes home, but his equipment stays with the captor. The hero or group that frees him gains +1
      experience. Only injuries and experience follow the game.
    pickable: false
    most_sides: 2
    deployment: rescue
    first_turn: attacker
    needs_set_up: true
    objective: true
    scored: true
    rout_tests: attackers
    tallies:
      - key: freed
        name: Who freed the captive
        per: warrior
        only: attacker
        most: 1
        most_in_all: 1
        places: 1
        deed: {experience: 1, reason: for freeing the captive}
      - {key: escaped, name: Led the captive off their edge, only: attacker, most: 1}
      - {key: routed, name: Routed by choice, only: defender, most: 1}
    afterwards: short
    logic: rescue

figures:
  # RES-2
  sentries: D6
  rescuers: 2D6
  entry: {1: North., 2: East., 3: South., 4: West., 5: The rescuer picks it.}
  # RES-3
  knife: dagger
  # RES-4: taken from a D6, in inches
  sentry_dawdles: 3
  # RES-5: the score needed within once, twice and three times the sentry's Initiative
  spotting:
    open: [2, 4, 6]
    cover: [3, 5]
    hidden: [4]
  # RES-7
  arrives_on: 4
  arrival: {1: left, 2: far, 6: right}
