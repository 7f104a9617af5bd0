"""The whole campaign at a glance: its replay, charts, honours and closing page."""
