"""Adapters for PettingZoo and OpenSpiel. Each needs its extra, and is imported by its own name."""
