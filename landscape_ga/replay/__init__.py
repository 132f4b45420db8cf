"""Going back in a run, and the records behind its charts."""
