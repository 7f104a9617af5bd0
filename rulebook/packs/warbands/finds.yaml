# What only exploring, or the Shadowlord, can give.
{}
