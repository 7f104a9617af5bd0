# Names for the territories of a generated city. Each list must be long enough for the largest city, and no name may
# be in two. Short words fit the map best.
crater: The Pit
names:
  gate: [Tallow Gate, Pilgrim Gate, Traitors’ Gate, Drovers’ Gate, Raven Gate, Beggars’ Gate, Wolf Gate, Iron Gate,
         Toll Gate, Shepherd Gate]
  bridge: [Middle Bridge, Penny Bridge, Hangman’s Bridge, Lantern Bridge, Martyrs’ Bridge, Crooked Bridge,
           Goat Bridge, Sorrow Bridge, Chain Bridge, Monks’ Bridge]
  urban: [
    Anvil Street, Almshouse Row, Archers’ Butts, Bakers’ Oven, Barber Lane, Bellows Yard, Bell Foundry, Bishop’s Close,
    Bodkin Alley, Brass Court, Brewers’ Rise, Butter Cross, Candle Row, Carters’ Rest, Chalk Steps, Cinder Lane,
    Clock Tower, Cloth Hall, Cobblers’ End, Coopers’ Yard, Corn Exchange, Count’s Palace, Crow Stairs, Cutpurse Alley,
    Debtors’ Gaol, Dice Court, Drapers’ Walk, Dyers’ Vats, Farthing Lane, Fletcher Street, Flint Row, Fools’ Corner,
    Gallows Hill, Gargoyle Rise, Glovers’ Close, Goose Market, Great Library, Guild Square, Halberd Yard, Hammer Ward,
    Hatters’ Fold, Hay Market, High Pavement, Horse Fair, Inkhorn Lane, Jackdaw Court, Kettle Street, Knackers’ Yard,
    Lamp Street, Leaning Spire, Limekiln Row, Magpie Lane, Masons’ Lodge, Mint Street, Mummers’ Hall, Needle Alley,
    Old Barracks, Old Mews, Organ Street, Pewter Row, Pie Corner, Pillory Square, Potters’ Bank, Powder Tower,
    Printers’ Court, Rag Fair, Rat Catchers’ Row, Rook Alley, Saddlers’ Hill, Scribes’ Close, Seven Chimneys,
    Silver Street, Soot Hill, Spice Arcade, Tanners’ Row, Temple Steps, The Arena, The Rookery, The Shambles,
    Thimble Lane, Three Wells, Tinkers’ Fold, Tithe Barn, Town Hall, Vintners’ Vaults, Watch House, Weavers’ Loft,
    Widow’s Walk, Wool Staple, Wheel Yard]
  riverfront: [
    Anchor Hithe, Barge Basin, Bilge Lane, Capstan Yard, Coal Staithe, Crane Wharf, Customs Quay, Drowned Steps,
    Eel Market, Ferry Stairs, Fish Quay, Grain Dock, Heron Bank, Lock House, Mill Race, Mudlark Shore, Net Lofts,
    Oar Street, Otter Slip, Pike Weir, Reed Strand, Rope Walk, Salt Wharf, Sigmar’s Rock, Sluice End, Smugglers’ Cut,
    Tar Jetty, Timber Float, Tow Path, Wine Quay]
  park: [
    Abbot’s Orchard, Adder Grove, Briar Maze, Crab Apple Close, Deer Park, Duellists’ Lawn, Elder Copse, Foxglove Green,
    Hanging Oak, Hemlock Walk, Lovers’ Arbour, Maypole Green, Nettle Common, Owl Wood, Physic Garden, Rose Garden,
    Taal’s Grove, Thorn Green, Wild Vineyard, Willow Mere]
  necropolis: [
    Barrow Hill, Bone Yard, Charnel Close, Coffin Lane, Cold Chapel, Dirge Hill, Kings’ Tombs, Last Rest, Lych Way,
    Morr’s Garden, Mourners’ Walk, Paupers’ Field, Plague Pits, Sexton’s Acre, Shroud Court, Silent Vaults,
    The Catacombs, The Ossuary, Urn Field, Yew Crypts]
  tainted: [
    Ashen Close, Black Well, Blight Row, Burnt Minster, Comet’s Wake, Ember Ward, Fever Street, Glass Waste,
    Green Fires, Howling Court, Melted Spire, Mutant Warren, Shadow Ward, Shard Field, Sickly Mile, The Blister,
    The Scar, Twisted Lane, Weeping Stones, Witchlight]
