"""Files: scenarios and tables, written so that a failure loses nothing."""
