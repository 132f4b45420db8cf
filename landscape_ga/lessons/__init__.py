"""Lessons: pages of text, each with the state that it talks about."""
