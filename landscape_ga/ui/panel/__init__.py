"""The side panel: charts and answers."""
