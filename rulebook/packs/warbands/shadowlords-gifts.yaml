# POST-6: the gear among the Rewards of the Shadowlord.
chaos-armour:
  name: Chaos armour
  proper_noun: true
  category: armour
  price: 0
  slot: body
  found_only: true
  text: Saves on 4+. Its wearer is not slowed, and can still cast spells.
daemon-weapon:
  name: Daemon weapon
  proper_noun: true
  category: melee
  price: 0
  found_only: true
  text: +1 S and +1 to hit. Whatever its shape, it has none of that weapon's own rules.
