"""Making a game and playing it, by people and by computers."""
