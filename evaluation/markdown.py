"""Figures as Markdown tables, which read well in a terminal and go into the docs as they are."""

from collections.abc import Mapping, Sequence


def markdown_table(rows: Sequence[Mapping[str, object]]) -> str:
    """One column for each key, with `-` where a row has no value."""
    titles = list(dict.fromkeys(title for row in rows for title in row))
    cells = [titles, *(["-" if row.get(title) is None else str(row[title]) for title in titles] for row in rows)]
    widths = [max(3, *map(len, column)) for column in zip(*cells, strict=True)]
    cells.insert(1, ["-" * (width - 1) + ":" for width in widths])
    return "\n".join(f"| {' | '.join(map(str.rjust, line, widths))} |" for line in cells)
