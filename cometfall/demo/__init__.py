"""`cometfall serve --demo`: a sample campaign, in a site of its own."""
