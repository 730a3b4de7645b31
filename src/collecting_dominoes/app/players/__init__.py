"""Each device's players, and their stars."""
