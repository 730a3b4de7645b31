"""The script that lets a test skip the page's pauses. `clock.js` says how."""

from pathlib import Path

CLOCK_SCRIPT = Path(__file__).with_suffix(".js").read_text()

# Longer than the tap guard can last, and than any pause between two moves.
LONGEST_PAUSE_SECONDS = 4
