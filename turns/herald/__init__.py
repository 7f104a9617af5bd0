"""Works out what is news from the state of a campaign, so that nothing else has to announce anything."""
