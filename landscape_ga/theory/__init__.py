"""What can be worked out about a search on bit strings, without running it."""
