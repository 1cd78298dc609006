"""Why a file was not processed."""


class RefusedError(Exception):
    """The file itself is at fault."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


class StorageError(Exception):
    """Storage is, so trying later may help."""
