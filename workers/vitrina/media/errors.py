"""Why a file was not processed."""

from vitrina.wording import WordedError


class RefusedError(WordedError):
    """The file itself is at fault."""


class StorageError(WordedError):
    """Storage is, so trying later may help."""

    def __init__(self, cause: Exception) -> None:
        super().__init__("STORAGE_UNAVAILABLE.waits", cause=str(cause))


class DownloadError(WordedError):
    """A picture's address, or its host, is. Some faults may pass in a few seconds."""

    def __init__(self, reason: str, /, may_pass: bool = False, **params: str | int) -> None:
        super().__init__(reason, **params)
        self.may_pass = may_pass
