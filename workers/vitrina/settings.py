"""Deployment settings: the environment first, then what the local stack wrote in its home."""

import os
from pathlib import Path

from pydantic import Field, SecretStr, ValidationInfo, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from vitrina.errors import UserError
from vitrina.iiko.errors import IikoError


def default_home() -> Path:
    # PostgreSQL won't run as root, and its own user can't read under root's home.
    return Path("/var/lib/vitrina") if os.geteuid() == 0 else Path.home() / ".local/share/vitrina"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="VITRINA_", env_ignore_empty=True, extra="ignore")

    home: Path = Field(default_factory=default_home)
    database_url: SecretStr | None = None
    master_key: SecretStr | None = None
    rate_limit: int = Field(default=100, ge=0)
    metrics_token: SecretStr | None = None
    worker_lease: int = Field(default=20, ge=1)

    iiko_url: str = "https://api-ru.iiko.services"
    iiko_app_id: str | None = None
    iiko_client_secret: SecretStr | None = None
    iiko_concurrency: int = Field(default=16, ge=1)
    iiko_connect_timeout: int = Field(default=5, ge=1)
    iiko_timeout: int = Field(default=15, ge=1)
    iiko_menu_timeout: int = Field(default=120, ge=1)
    iiko_retry_delay: float = Field(default=1, ge=0)
    iiko_max_reply_mb: int = Field(default=256, ge=1)
    iiko_reply_folder: Path | None = None
    iiko_replies_kept: int = Field(default=50, ge=1)

    s3_bucket: str | None = None
    s3_endpoint: str | None = None
    s3_region: str = "us-east-1"
    s3_access_key: str = ""
    s3_secret_key: SecretStr = SecretStr("")

    yookassa_url: str = "https://api.yookassa.ru"
    ofd_url: str = "https://ofd.ru"

    @field_validator("s3_endpoint")
    @classmethod
    def _is_beside_bucket(cls, endpoint: str | None, info: ValidationInfo) -> str | None:
        # Left to itself, boto3 would send another service's keys to AWS.
        if info.data.get("s3_bucket") and not endpoint:
            raise ValueError("set it beside VITRINA_S3_BUCKET")
        return endpoint

    def dsn(self) -> str:
        if self.database_url is None:
            raise UserError(
                f"No stack has been started in {self.home}. Start one with `vitrina up`, "
                "or set VITRINA_HOME or VITRINA_DATABASE_URL to an existing one."
            )
        return self.database_url.get_secret_value()

    def iiko_application(self) -> tuple[str, str]:
        if not (self.iiko_app_id and self.iiko_client_secret):
            raise IikoError(
                "NO_APPLICATION",
                "Set VITRINA_IIKO_APP_ID and VITRINA_IIKO_CLIENT_SECRET, from iiko's developer "
                "portal, and start `vitrina up` or the worker again.",
            )
        return self.iiko_app_id, self.iiko_client_secret.get_secret_value()


def load() -> Settings:
    return Settings(_env_file=Settings().home.expanduser() / "vitrina.env")
