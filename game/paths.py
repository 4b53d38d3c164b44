"""Where the shipped files and the user's files live."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel and an executable carry the data inside the package; a checkout has it alongside.
_DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent

ASSETS = _DATA / "assets"
MAPS = _DATA / "maps"
SEEDS = _DATA / "seeds"


def home() -> Path:
    """The folder of saves, settings, the user's maps and reports. It may not exist yet."""
    if chosen := os.environ.get("ELDRITCH_TABLE_HOME"):
        return Path(chosen)
    import platformdirs

    return platformdirs.user_data_path("Eldritch Table", appauthor=False)
