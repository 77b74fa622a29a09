"""The rows of a `.db3`, which is an SQLite database, from around any damage."""

import sqlite3
from collections.abc import Iterator
from pathlib import Path

from ..driver import still_working


def open_database(path: Path) -> sqlite3.Connection:
    """Read-only, also if it is cut. Only a killed recorder's journal makes SQLite touch the folder."""
    journal = path.with_name(f"{path.name}-wal")
    mode = "mode=ro" if journal.exists() and journal.stat().st_size else "immutable=1"
    database = sqlite3.connect(f"{path.absolute().as_uri()}?{mode}", uri=True, check_same_thread=False)
    database.execute("PRAGMA writable_schema = ON")  # Or a file that is shorter than it says is refused.
    return database


def readable_rows(database: sqlite3.Connection, table: str, last_possible: int, columns: str = "*") -> Iterator[tuple]:
    """One query a row, since a scan ends at the first bad page."""
    query = f"SELECT {columns} FROM {table} WHERE id >= ? ORDER BY id LIMIT 1"
    wanted = after_last_read = 0
    while wanted <= last_possible:
        try:
            row = database.execute(query, (wanted,)).fetchone()
            if row is None:
                return
        except sqlite3.DatabaseError:
            row = None
        if row and isinstance(row[0], int) and wanted <= row[0] <= last_possible:
            yield row
            wanted = after_last_read = row[0] + 1
            still_working()
        else:  # In growing steps, since the end of a cut table is not known.
            wanted += 1 + (wanted - after_last_read) // 64
