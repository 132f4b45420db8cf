"""What stands around the map in the contest view: the score, the forecast, the vote, a duel."""
