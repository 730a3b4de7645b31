"""A room is a `Match` with its devices. Here rooms are changed, stored and followed."""
