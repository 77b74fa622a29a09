"""A recording's name, which is one file name on every system."""

import re
import unicodedata

NAME_RULE = "up to 60 letters, digits, spaces and _-+.,'() that start with a letter or digit and can name a file"
# No separators, no leading dot, no trailing dot or space, none of Windows's devices.
_NAME = re.compile(r"(?!(con|prn|aux|nul|com\d|lpt\d)(\.|$))\w[\w .,()+'-]{0,59}(?<![. ])", re.IGNORECASE)
_IN_WORDS = "\N{LEFT SINGLE QUOTATION MARK}\N{RIGHT SINGLE QUOTATION MARK}\N{ZWNJ}\N{ZWJ}"
"""Phones type an apostrophe curly, and Persian and Indic words hold joiners."""


def tidied(name: str) -> str:
    """One spelling for names that look the same."""
    return unicodedata.normalize("NFC", name.strip())


def is_name(name: str) -> bool:
    # Python's \w lacks the combining marks, without which Hindi or Thai cannot be written.
    plain = ("'" if each in _IN_WORDS or unicodedata.category(each).startswith("M") else each for each in name)
    return _NAME.fullmatch("".join(plain)) is not None
