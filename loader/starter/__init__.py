"""The demo's catalogue: well-known titles under their MyAnimeList ids, with simulated votes."""

from loader.starter.tables import write_tables

__all__ = ["write_tables"]
