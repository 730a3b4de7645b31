"""The routes. Each checks its input, asks the table, and answers with what the caller may see."""
