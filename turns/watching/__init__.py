"""The pages of the read-only link. They are apart from the members' own, so that nothing is shared by accident."""
