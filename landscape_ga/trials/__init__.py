"""Many seeded runs of one or more configurations, and what they show."""
