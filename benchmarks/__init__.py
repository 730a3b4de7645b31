"""Measurements against the targets. `make bench` runs them; `docs/benchmarks.md` has results."""
