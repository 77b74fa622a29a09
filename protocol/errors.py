"""The errors for input that a user can put right."""

from collections.abc import Iterable


class InputError(ValueError):
    """The text names the input and the cause. Commands print it without a traceback."""


def unknown_name(kind: str, name: str, known: Iterable[str]) -> InputError:
    return InputError(f"unknown {kind} {name!r}; choose from {', '.join(known)}")


class Refusal(Exception):
    """Why the service refuses a request, with the HTTP status to answer with."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status
