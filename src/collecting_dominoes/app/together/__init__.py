"""Several devices at one table: joining, the host's controls, and players who are away."""
