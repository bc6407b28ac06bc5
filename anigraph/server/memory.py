"""How much memory the server gets, from the machine's and the store's size."""

import re
from dataclasses import dataclass, replace
from pathlib import Path

import psutil

from cypher.errors import BadInput

MB = 2**20
_CONTAINER_LIMITS = (Path("/sys/fs/cgroup/memory.max"), Path("/sys/fs/cgroup/memory/memory.limit_in_bytes"))


@dataclass(frozen=True)
class Memory:
    heap_mb: int
    page_cache_mb: int

    def with_heap(self, size: str | None) -> "Memory":
        """With the heap that a user chose, if any."""
        if size is None:
            return self
        if not (parts := re.fullmatch(r"(\d+) *([mg])(i?b)?", size.lower())):
            raise BadInput(f"Write the heap's size as 900m or 4g, not '{size}'.")
        return replace(self, heap_mb=int(parts[1]) * (1024 if parts[2] == "g" else 1))


def machine_mb() -> int:
    """The machine's memory, or the container's share of it."""
    limits = [path.read_text().strip() for path in _CONTAINER_LIMITS if path.exists()]
    return min([psutil.virtual_memory().total, *(int(limit) for limit in limits if limit.isdigit())]) // MB


def plan_memory(machine_mb: int, store_mb: int) -> Memory:
    """Room for the store and for what `build` adds, within three eighths of the machine.

    Both are ceilings, filled only as far as they are used.
    """
    heap = min(max(640, store_mb // 2), max(512, machine_mb // 8), 8192)
    page_cache = min(max(512, store_mb * 5 // 4 + 256), max(128, machine_mb // 4))
    return Memory(heap, page_cache)
