"""The forms for what has a name: items, skills, hired swords, spells and the like."""
