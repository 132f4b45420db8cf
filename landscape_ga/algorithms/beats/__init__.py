"""The beats of the close-up: of a birth, and of a generation."""
