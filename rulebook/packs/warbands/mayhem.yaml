# What only Mayhem in Mordheim's scenarios can give.
{}
