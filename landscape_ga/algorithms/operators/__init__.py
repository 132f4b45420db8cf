"""What algorithms share: selection, crossover, mutation and the like."""
