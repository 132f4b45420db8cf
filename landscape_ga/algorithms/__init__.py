"""One file an algorithm, and the rules that algorithms share."""
