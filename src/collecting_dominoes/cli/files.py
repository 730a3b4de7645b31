"""Where the user's games are kept."""

import os
from pathlib import Path


def data_folder() -> Path:
    from platformdirs import user_data_path

    chosen = os.environ.get("COLLECTING_DOMINOES_DATA")
    return Path(chosen) if chosen else user_data_path("collecting-dominoes", appauthor=False)
