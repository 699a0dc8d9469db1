"""Finds the files of units and includes, whatever the letter case of their names."""

from __future__ import annotations

import os


def find_source(name: str, endings: list[str], folders: list[str]) -> str | None:
    for folder in folders:
        for ending in endings:
            path = os.path.join(folder, name + ending)
            if os.path.isfile(path):
                return path
        parent, base = os.path.split(os.path.join(folder, name))
        try:
            entries = {entry.lower(): entry for entry in sorted(os.listdir(parent or "."))}
        except (OSError, ValueError):
            continue
        for ending in endings:
            entry = entries.get(base.lower() + ending)
            if entry is not None and os.path.isfile(os.path.join(parent, entry)):
                return os.path.join(parent, entry)
    return None


def read_source(path: str) -> bytes | None:
    try:
        with open(path, "rb") as file:
            return file.read()
    except OSError:
        return None
