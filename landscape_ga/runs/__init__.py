"""Running an algorithm on a problem: once, step by step, or backwards."""
