"""Where refgen's own files lie, and the names of those that it looks for.

Ours lie inside the package once installed, and beside it in a checkout.
"""

from collections.abc import Sequence
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
_HOME = PACKAGE if (PACKAGE / "schemas").is_dir() else PACKAGE.parent
SCHEMAS = _HOME / "schemas"
TEMPLATES = _HOME / "templates"
GAME_FILES = ("game.yaml", "game.yml")
# In an output folder, the list of what refgen wrote there.
OUTPUT_RECORD = ".refgen.json"
IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".svg")


def themes(game_folders: Sequence[Path] = ()) -> dict[str, Path]:
    """Each theme's style sheet. A game's own `templates/themes` adds to ours."""
    homes = [TEMPLATES, *(folder / "templates" for folder in reversed(game_folders))]
    return {path.stem: path for home in homes for path in sorted((home / "themes").glob("*.css"))}


def default_path() -> Path:
    """Return what PATH means when it is left out: this folder if it is a game, and otherwise `content`."""
    return Path() if any(Path(name).exists() for name in GAME_FILES) else Path("content")
