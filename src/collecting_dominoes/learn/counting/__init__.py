"""The sums that a child does: what they are, and how hard they should be."""
