"""Keeps the process from growing with each large import."""

import ctypes
import gc
import platform

# Other C libraries have none of these calls, and no arena for each thread to need them for.
_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
_OWN_PAGES_FROM = 1024 * 1024
_KEPT_FREE = 8 * 1024 * 1024  # or compressing each page would take its room from the system anew


def keep_flat() -> None:
    """Before any thread starts.

    glibc gives each thread an arena, whose free room no other can use. And once a large block is
    freed, it takes blocks of up to 32 MB from there, and no longer from the system.
    """
    if _GLIBC:
        _GLIBC.mallopt(_M_ARENA_MAX, 1)
        _GLIBC.mallopt(_M_MMAP_THRESHOLD, _OWN_PAGES_FROM)
        _GLIBC.mallopt(_M_TRIM_THRESHOLD, _KEPT_FREE)


def give_back() -> None:
    """A template's macros and a refusal's frames hold a whole import in a cycle."""
    gc.collect()
    if _GLIBC:
        _GLIBC.malloc_trim(0)
