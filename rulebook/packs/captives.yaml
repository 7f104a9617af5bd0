# What a captor can get for a prisoner. The maps are by the captor's warband list.
slavers_pay: D6x5 # CAP-3
raised_as: {undead: zombie} # CAP-4
sacrifice_earns: {possessed: 1} # CAP-5: experience for the leader
awakening_spell: spell-of-awakening # CAP-6
