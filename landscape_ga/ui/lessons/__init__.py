"""A lesson beside the map."""
