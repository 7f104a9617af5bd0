"""The random scenario generator: tables, zones, markers and missions, and the points that they bring."""
