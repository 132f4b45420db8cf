"""The bars above and below the map."""
