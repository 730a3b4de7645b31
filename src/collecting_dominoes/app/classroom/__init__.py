"""The teacher's screen: all the tables that one device hosts."""
