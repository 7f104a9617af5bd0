# Reminders for the table. What the app itself enforces is in the fields of each unit and list.
rules:
  leader:
    name: Leader
    text: Friends within 6" may test on the leader's Leadership.
  reikland-leader:
    name: Leader
    text: Friends within 12" may test on the Captain's Leadership.
  reikland-discipline:
    name: Reikland discipline
    text: The Captain's Leadership carries 12", though a successor's does not. Marksmen are hired with BS 4.
  middenheim-brawn:
    name: Middenheim brawn
    text: The Captain and the Champions are hired with S 4.
  marienburg-wealth:
    name: Marienburg wealth
    text: Starts with 600 gc, and adds 1 when searching for rare items.
  expert-swordsmen:
    name: Expert Swordsmen
    text: On the turn they charge, misses with ordinary swords are rolled again.
  fear:
    name: Causes fear
    text: Enemies must pass a Leadership test to charge this model, and take one when it charges them.
  crazed:
    name: Crazed
    text: Never fails a Leadership test.
  dark-offerings:
    name: Dark offerings
    text: Sacrificing a captive earns the leader 1 experience. The Magister's successor may learn rituals.
  burn-the-witch:
    name: Burn the Witch
    text: Hates anyone who casts spells.
  fanatical:
    name: Fanatical
    text: Never fails a Leadership test, never shoots, and can never lead the warband.
  animal:
    name: Animal
    text: 'A beast: carries nothing and never gains experience.'
  sigmars-own:
    name: Sigmar's own
    text: Will have nothing to do with poison, tomes of magic or Warlocks, and fares differently at taverns, shrines and
      graveyards.
  blessed-sight:
    name: Blessed Sight
    text: Rolls failed characteristic tests and misses again. If she is standing after a battle, roll two exploration
      dice for her and keep one.
  no-armour:
    name: No armour
    text: Never wears armour.
  immune-to-psychology:
    name: Immune to psychology
    text: Takes no psychology tests and never runs from a melee.
  immune-to-poison:
    name: Immune to poison
    text: Poisons do nothing to this model.
  no-pain:
    name: No Pain
    text: A stunned result only knocks this model down.
  cannot-run:
    name: Cannot run
    text: Never runs, but charges as far as anyone else.
  slavering-charge:
    name: Slavering charge
    text: Has 2 attacks on the turn it charges.
  bound-to-the-vampire:
    name: Bound to the Vampire
    text: If the Vampire dies the Necromancer leads, and a new Vampire can be hired after the next game. With neither,
      the warband is destroyed.
  perfect-killer:
    name: Perfect Killer
    text: Armour saves against his blows and shots are 1 worse.
  pack:
    name: Pack
    text: One group may have more than five models.
  large:
    name: Large
    text: Easy to shoot at.
  stupidity:
    name: Stupidity
    text: Tests Leadership each turn, and does little of use on a failure.
  needs-a-handler:
    name: Needs a handler
    text: Subject to stupidity unless a Skaven hero is within 6".
  shunned:
    name: Shunned
    text: The only hired sword who will serve is the Warlock. Wardogs cannot be bought; black lotus is Rare 7.
  animosity:
    name: Animosity
    text: 'Each turn out of melee, roll a D6. On a 1 roll again: 1, sets about the nearest greenskin henchman or hired
      sword; 2-5, wastes the turn; 6, rushes the nearest enemy.'
  not-orcs:
    name: Not Orcs
    text: Counts as half a casualty for rout tests, though as a whole model in the warband's size.
  runts:
    name: Runts
    text: One who would become a hero is done away with by the Orcs instead.
  minderz:
    name: Minderz
    text: Goes wild for the rest of the game if no Goblin is within 6" (12" with a squig prodder).
  regeneration:
    name: Regeneration
    text: Shrugs off each wound on a 4+, unless fire caused it. Never rolls for injury after a battle.
  vomit:
    name: Vomit
    text: May swap all its attacks for one automatic S5 hit that allows no save.
  always-hungry:
    name: Always hungry
    text: Eats 15 gc after each game, or two Goblins or Squigs if gold is short. It leaves if it is not fed.
  distasteful-company:
    name: Distasteful company
    text: Of the hired swords, only Pit Fighters, Ogre Bodyguards and Warlocks will serve.
  hard-to-kill:
    name: Hard to Kill
    text: Only a 6 on the injury roll takes a Dwarf out of action.
  hard-head:
    name: Hard Head
    text: Clubs, maces and hammers stun a Dwarf no more easily than other weapons do.
  born-to-armour:
    name: Born to armour
    text: Armour never slows a Dwarf.
  hate-orcs-and-goblins:
    name: Hate Orcs and Goblins
    text: Every Dwarf hates greenskins.
  grudgebearers:
    name: Grudgebearers
    text: Will not hire an Elf.
  incomparable-miners:
    name: Incomparable Miners
    text: Finds 1 more shard when exploring after a battle.
  expert-weaponsmith:
    name: Expert Weaponsmith
    text: In battles that he attends, the warband's pistols gain 3" of range, and its crossbows and handguns 6". Hired
      swords miss out.
  deathwish:
    name: Deathwish
    text: Ignores psychology and never tests for fighting alone.
  slayers-oath:
    name: Slayer's oath
    text: Uses neither armour nor missile weapons.
  cook:
    name: Cook
    text: The warband may have one more model while he is with it.
  seeker:
    name: Seeker
    text: Moves one exploration die up or down by 1.
  villager:
    name: Frightened folk
    text: Stays in the village unless fleeing, fears the attackers, and tests for All Alone in any melee where the
      villagers do not outnumber the foe.
  excellent-sight:
    name: Excellent Sight
    text: Spots hidden enemies at twice his Initiative in inches.
