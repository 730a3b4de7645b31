"""The SQLite database, a recent copy of it, and its repair."""
