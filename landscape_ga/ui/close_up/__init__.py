"""What stands around the map in the close-up: the row of beats, and the card."""
