"""Running an algorithm on a problem, and the names by which users ask for both."""
