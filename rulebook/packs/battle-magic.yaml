# SIM-7: what the simulator makes of each spell and prayer. One that is not here is never cast.
# Keys are the catalogue's, which has the difficulties. rulebook/simulator/spells.py has the fields.

hammer-of-sigmar: {does: empower, raises: {S: 2}, grants: [double-wounds], kept_by: casting}
hearts-of-steel: {does: hearten, range: 8}
soulfire: {does: blast, range: 4, strength: 3, against_unholy: 5, no_save: true}
healing-hand: {does: heal, range: 2}
armour-of-righteousness: {does: empower, grants: [fear], save: 2}

lifestealer: {does: drain, range: 6}
death-vision: {does: empower, grants: [fear], kept_by: anything}
spell-of-doom: {does: doom, range: 12}

vision-of-torment: {does: stun, range: 6}
dark-blood: {does: bolt, range: 8, hits: D3, strength: 5, hurts_caster: true}
wings-of-darkness: {does: fly, range: 12}
word-of-pain: {does: blast, range: 3, strength: 3, no_save: true, hits_friends: true}

fires-of-uzhul: {does: bolt, range: 18, strength: 4}
flight-of-zimmeran: {does: fly, range: 12}
dread-of-aramar: {does: scare, range: 12}
silver-arrows-of-arha: {does: bolt, range: 24, hits: D6+2, strength: 3, aimed: true}
sword-of-rezhebel: {does: empower, raises: {A: 1, S: 2, WS: 2}, kept_by: leadership}

warpfire: {does: bolt, range: 8, hits: D3, strength: 4, splash: 2}
gnawdoom: {does: bolt, range: 8, hits: 2D6, strength: 1}
black-fury: {does: fly, range: 12, raises: {A: 2, S: 1}}
eye-of-the-warp: {does: scare, range: 0, strength: 3}

zzap: {does: bolt, range: 12, hits: D3, strength: 4, no_save: true}
clubba: {does: empower, raises: {A: 1, S: 2}, kept_by: health}
fire-of-gork: {does: bolt, range: 12, hits: 2D3, strength: 3}
