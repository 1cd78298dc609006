"""Why a file was not processed."""


class RefusedError(Exception):
    """The file itself is at fault."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


class StorageError(Exception):
    """Storage is, so trying later may help."""


class DownloadError(Exception):
    """A picture's address, or its host, is. Some faults may pass in a few seconds."""

    def __init__(self, code: str, message: str, may_pass: bool = False) -> None:
        super().__init__(message)
        self.code = code
        self.may_pass = may_pass
