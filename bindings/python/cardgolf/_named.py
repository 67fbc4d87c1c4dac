"""The base of the enumerations that the library has names for."""

from enum import IntEnum


class _Named(IntEnum):
    """A number whose str() is the name that JSON and move text give it."""

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __repr__(self) -> str:
        return f"{type(self).__name__}.{self.name}"
