"""The sentences under the map: what has just happened, with the real numbers."""
