"""Why a call to iiko gave nothing to hand to the database."""

from vitrina.errors import UserError
from vitrina.wording import WordedError


class IikoError(WordedError, UserError):
    """The database decides by `code` when to call again."""

    def __init__(
        self, reason: str, retry_after: float | None = None, /, **params: str | int
    ) -> None:
        super().__init__(reason, **params)
        self.retry_after = retry_after
        self.iiko_code: str | None = None


class BadReplyError(IikoError):
    """The reply came, and cannot be used."""
