"""The `gridlib` command: start, refresh, solutions, grade and site."""
