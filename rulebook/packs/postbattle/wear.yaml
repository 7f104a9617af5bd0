# POST-9. What is good for one battle is marked `used_up` in the catalogue.
spoils: [garlic]
several_at_once: [black-lotus, blessed-water, dark-venom]

drugs_fail_on: [vampire, zombie, dire-wolf, possessed]
addictive: crimson-shade
after_effects:
  crimson-shade:
    dice: 2D6
    question: $warrior took crimson shade. 2-3 is an addiction, and 12 is +1 Initiative for good.
    rows:
      2:
        text: Addicted.
        effects:
          - do: trait
            key: addicted
            name: Addicted to crimson shade
            text: Needs a dose of crimson shade before every battle, and leaves the warband if there is none.
      4: {text: It wears off.}
      12: {effects: [{do: alter, characteristic: I, by: 1}]}
  mad-cap-mushrooms:
    question: $warrior took mad cap mushrooms. A 1 is stupidity for good.
    rows:
      1:
        ignored_by: [immune-to-psychology, deathwish]
        effects: [{do: trait, key: stupidity, name: Stupidity, text: Subject to stupidity in every battle.}]
      2: {text: They wear off.}
  mandrake-root:
    dice: 2D6
    question: $warrior took mandrake root. 2-3 is -1 Toughness for good.
    rows:
      2: {effects: [{do: alter, characteristic: T, by: -1}]}
      4: {text: It wears off.}

# Each is lost on a D6 of `lost_on` or less, once its owner has been taken out of action.
# He rides one mount, which is the first of these that he has.
mounts:
  warhorse: {lost_on: 2, fate: is killed, armour: barding, lost_on_in_armour: 1}
  horse: {lost_on: 2, fate: is killed}
finery:
  cathayan-silk-clothes: {lost_on: 3, fate: are ruined}
# These are rolled for when they go out of action themselves.
beasts:
  wardog: {lost_on: 2, fate: is killed}

tripped_by: ball-and-chain
tripped_dies_on: 3
