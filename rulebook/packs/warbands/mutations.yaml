# Bought when a Mutant or a Possessed is hired. All but one of a model's mutations cost double.
mutations:
  daemon-soul:
    name: Daemon Soul
    price: 20
    text: Shrugs off spells and prayers on a 4+.
  blackblood:
    name: Blackblood
    price: 30
    text: When he loses a wound in melee, everyone touching him takes an S3 hit that cannot be critical.
  spines:
    name: Spines
    price: 35
    text: As each melee phase opens, everyone touching him takes an S1 hit that cannot be critical.
  tentacle:
    name: Tentacle
    price: 35
    text: 'An arm that grapples: one enemy loses an attack, down to 1.'
  cloven-hoofs:
    name: Cloven Hoofs
    price: 40
    changes:
      M: 1
    text: +1 Movement.
  scorpion-tail:
    name: Scorpion Tail
    price: 40
    text: One more attack at S5, or S2 against those immune to poison.
  extra-arm:
    name: Extra Arm
    price: 40
    text: Holds a shield, a buckler or a one-handed weapon for one more attack. A Possessed gains the attack unarmed.
  hideous:
    name: Hideous
    price: 40
    text: Causes fear.
  great-claw:
    name: Great Claw
    price: 50
    text: An arm that holds nothing, but makes one more attack at +1 S.
