"""The download cache that all homes share."""

import os
from pathlib import Path


def cache_folder() -> Path:
    import platformdirs

    return Path(os.environ.get("ANIGRAPH_CACHE") or platformdirs.user_cache_dir("anigraph", appauthor=False)).resolve()
