# Other names for what the packs hold, by key, for reading rosters that were written elsewhere.
# Case, accents, punctuation, English plurals and the order of words never matter, so they need no line here.

lists:
  reikland: [Reikland, Reiklanders, Reikland Mercs, Reikländer, Söldner aus Reikland]
  middenheim: [Middenheim, Middenheimers, Middenheim Mercs, Söldner aus Middenheim]
  marienburg: [Marienburg, Marienburgers, Marienburg Mercs, Söldner aus Marienburg]
  possessed: [Possessed, Cultists, Kult der Besessenen, Besessene]
  witch-hunters: [Witchhunters, Hexenjäger]
  sisters-of-sigmar: [Sisters, Sisterhood of Sigmar, Sigmarite Sisterhood, Sigmarschwestern, Schwestern des Sigmar]
  undead: [Vampire Counts, Untote]
  skaven: [Clan Eshin, Skaven of Clan Eshin, Skaven Eshin]
  orcs: [Orcs, Orks, Ork Mob, Orcs and Goblins, Orks und Goblins, Orc and Goblin Hordes, Da Mob]
  dwarfs: [Dwarfs, Dwarven Treasure Hunters, Zwerge, Zwergenschatzjäger]

units:
  mercenary-captain: [Captain, Hauptmann, Söldnerhauptmann]
  champion: [Recke]
  youngblood: [Jungblut, Halbblut]
  warrior: [Mercenary Warrior, Krieger]
  marksman: [Schütze, Schützen]
  swordsman: [Schwertkämpfer]
  possessed: [Besessener, Besessene]
  mutant: [Mutanten]
  brethren: [Brother, Cultist, Kultist, Bruder, Brüder]
  darksoul: [Dunkelseele, Dunkelseelen]
  beastman: [Gor, Tiermensch, Tiermenschen]
  witch-hunter-captain: [Captain, Hexenjägerhauptmann]
  warrior-priest: [Priest, Priest of Sigmar, Kriegerpriester, Sigmarpriester]
  witch-hunter: [Hexenjäger]
  zealot: [Zelot, Zeloten]
  flagellant: [Flagellanten]
  warhound: [Hound, Kampfhund, Bluthund]
  matriarch: [Matriarchin]
  sister-superior: [Superior, Oberin]
  augur: [Augurin, Seherin]
  sigmarite-sister: [Sister, Schwester, Schwestern]
  novice: [Novizin, Novizinnen]
  necromancer: [Nekromant]
  dreg: [Ausgestoßener]
  ghoul: [Ghul]
  dire-wolf: [Todeswolf, Todeswölfe]
  assassin-adept: [Adept, Assassin, Assassine]
  eshin-sorcerer: [Sorcerer, Eshin Hexer]
  black-skaven: [Schwarzer Skaven]
  night-runner: [Schattenläufer]
  verminkin: [Klanratte, Klanratten]
  giant-rat: [Riesenratte, Riesenratten]
  rat-ogre: [Rattenoger]
  orc-boss: [Boss, Ork Boss]
  orc-shaman: [Shaman, Ork Shaman, Schamane, Orkschamane]
  big-un: [Orc Big 'Un, Ork Big 'Un, Moscha]
  orc-boy: [Boy, Ork Boy, Orc, Ork, Orc Warrior]
  goblin-warrior: [Goblin, Goblinkrieger]
  cave-squig: [Squig, Höhlensquig]
  dwarf-noble: [Noble, Zwergenadliger]
  dwarf-engineer: [Engineer, Maschinist]
  troll-slayer: [Slayer, Dwarf Slayer]
  dwarf-clansman: [Clansman, Dwarf Warrior, Klankrieger]
  dwarf-thunderer: [Thunderer, Musketenschütze]
  beardling: [Dwarf Beardling, Kurzbart]

hired_swords:
  pit-fighter: [Gladiator, Grubenkämpfer]
  ogre-bodyguard: [Ogre, Oger, Ogerleibwächter]
  halfling-scout: [Halfling, Halbling, Halblingkundschafter]
  warlock: [Hexenmeister]
  freelancer: [Freelance Knight, Freier Ritter]
  elf-ranger: [Elven Ranger, Elfenwaldläufer]
  dwarf-troll-slayer: [Troll Slayer, Dwarf Slayer, Slayer]

items:
  dagger: [Free Dagger, Knife, Dolch, Messer]
  club: [Cudgel, Keule, Knüppel]
  mace: [Streitkolben]
  hammer: [Club/Mace/Hammer, Mace/Hammer, Warhammer]
  staff: [Quarterstaff, Stab, Kampfstab]
  axe: [Battle Axe, Axt, Streitaxt]
  sword: [Schwert]
  spear: [Speer]
  halberd: [Hellebarde]
  morning-star: [Morgenstern]
  flail: [Flegel]
  double-handed-weapon:
    - Two-handed weapon
    - Great weapon
    - 2H weapon
    - Double-handed axe
    - Double-handed sword
    - Double-handed hammer
    - Two-handed axe
    - Two-handed sword
    - Two-handed hammer
    - Great axe
    - Great sword
    - Zweihandwaffe
    - Zweihänder
  lance: [Lanze]
  sigmarite-warhammer: [Sigmarite Hammer, Sigmarhammer]
  steel-whip: [Stahlpeitsche]
  fighting-claws: [Kampfklauen]
  weeping-blades: [Tränenklingen]
  dwarf-axe: [Dwarven Axe, Zwergenaxt]
  sling: [Schleuder]
  short-bow: [Kurzbogen]
  bow: [Bogen]
  long-bow: [Langbogen]
  elf-bow: [Elven Bow, Elfenbogen]
  crossbow: [Armbrust]
  repeater-crossbow: [Repeating Crossbow, Repetierarmbrust]
  crossbow-pistol: [Pistolenarmbrust, Armbrustpistole]
  throwing-knives: [Throwing Daggers, Wurfmesser]
  throwing-stars: [Wurfsterne]
  blowpipe: [Blasrohr]
  pistol: [Pistole]
  duelling-pistol: [Dueling Pistol, Duellpistole]
  warplock-pistol: [Warplockpistole]
  blunderbuss: [Donnerbüchse]
  handgun: [Musket, Muskete]
  hunting-rifle: [Hochland Long Rifle, Long Rifle, Hochland Langbüchse, Jagdgewehr]
  light-armour: [Leichte Rüstung]
  heavy-armour: [Schwere Rüstung]
  ithilmar-armour: [Ithilmarrüstung]
  gromril-armour: [Gromrilrüstung]
  shield: [Schild]
  buckler: [Faustschild]
  helmet: [Helm]
  barding: [Rossharnisch]
  black-lotus: [Schwarzer Lotus]
  blessed-water: [Holy Water, Weihwasser]
  cathayan-silk-clothes: [Cathayan Silks]
  elven-cloak: [Elf Cloak, Elfenumhang]
  garlic: [Knoblauch]
  halfling-cookbook: [Cookbook, Halblingkochbuch]
  healing-herbs: [Heilkräuter]
  holy-relic: [Unholy Relic, Holy (Unholy) Relic, Relic, Heilige Reliquie]
  holy-tome: [Heiliges Buch]
  horse: [Riding Horse, Pferd]
  hunting-arrows: [Jagdpfeile]
  lantern: [Laterne]
  lucky-charm: [Glücksbringer]
  mandrake-root: [Alraunenwurzel]
  mordheim-map: [Mordheimkarte]
  net: [Netz]
  rope-and-hook: [Seil und Haken]
  tome-of-magic: [Zauberbuch]
  wardog: [Kampfhund]
  warhorse: [Streitross]
  swordbreaker: [Schwertbrecher]

rules:
  leader: [Anführer]
  fear: [Fearsome Creature, Angst]
  large: [Large Target, Large Creature]
  animal: [Tier]
  no-armour: [No Armour Allowed]
  cannot-run: [May Not Run]
  born-to-armour: [Armour]
  pack: [Pack Size]
  hate-orcs-and-goblins: [Hatred of Orcs and Goblins]

skills:
  weapons-training: [Weapon Trainer]
  art-of-silent-death: [Silent Death]
  infiltration: [Infiltrate]
  dodge: [Ausweichen]
  haggle: [Feilschen]
  mighty-blow: [Mächtiger Schlag]

mutations:
  daemon-soul: [Demon Soul]
  cloven-hoofs: [Cloven Feet]

injuries:
  one-armed: [Severe Arm Wound, Amputated Arm, "Arm Wound: Severe", "Arm Wound: Amputated"]
  frenzy: ["Madness: Frenzy", Frenzied, Raserei]
  stupidity: ["Madness: Stupidity", Stupid, Blödheit]
  blinded-in-one-eye: [Blind in One Eye, One Eye]
  hatred: [Bitter Enmity]

skill_lists:
  combat: [Nahkampf]
  shooting: [Fernkampf, Schießen]
  academic: [Akademisch]
  strength: [Stärke]
  speed: [Geschwindigkeit]

# Words for a caster, after which a roster may list his spells in brackets.
casters: [Wizard, Sorcerer, Spellcaster, Magic User, Spells, Prayers, Pray User, Prayer User, Prayers of Sigmar, Zauberer]

# Listed among the warriors by some apps, and counted as equipment.
vehicles: [Trade Wagon, Wagon, Stagecoach, Opulent Coach]

# Base ratings of hired swords whom the packs do not hold, from fan data.
ratings: {Thief: 22, Tilean Marksman: 16, Expert Marksman: 16}
