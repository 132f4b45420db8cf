"""Scenario files: a prepared moment, to be opened again anywhere."""
