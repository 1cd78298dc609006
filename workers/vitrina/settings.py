"""Deployment settings: the environment first, then what the local stack wrote in its home."""

import os
import re
import ssl
from pathlib import Path
from typing import Annotated

from pydantic import Field, SecretStr, ValidationInfo, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from vitrina.errors import UserError

ORIGIN = r"https?://([\w.-]+|\[[0-9a-f:]+\])(:\d{1,5})?/?"


def default_home() -> Path:
    # PostgreSQL won't run as root, and its own user can't read under root's home.
    return Path("/var/lib/vitrina") if os.geteuid() == 0 else Path.home() / ".local/share/vitrina"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="VITRINA_", env_ignore_empty=True, extra="ignore", hide_input_in_errors=True
    )

    home: Path = Field(default_factory=default_home)
    # How a worker that has given up root reaches these folders of a home that it may not enter.
    home_folders: dict[str, Path] = {}
    database_url: SecretStr | None = None
    database_listen: str | None = None
    master_key: SecretStr | None = None
    rate_limit: int = Field(default=100, ge=0)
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

    backup_to: str | None = None
    backup_key: SecretStr | None = None
    backup_s3_endpoint: str | None = None
    backup_s3_region: str = "us-east-1"
    backup_s3_access_key: str = ""
    backup_s3_secret_key: SecretStr = SecretStr("")

    yookassa_url: str = "https://api.yookassa.ru"
    # YooKassa takes up to 30 seconds to say that it has failed.
    yookassa_timeout: float = Field(default=35, gt=0)
    ofd_url: str = "https://ofd.ru"

    dadata_url: str = "https://suggestions.dadata.ru"
    dadata_key: SecretStr | None = None

    smsc_url: str = "https://smsc.ru"
    smsc_login: str | None = None
    smsc_password: SecretStr | None = None
    smsc_sender: str | None = None
    telegram_url: str = "https://api.telegram.org"
    telegram_token: SecretStr | None = None
    max_url: str = "https://platform-api2.max.ru"
    max_token: SecretStr | None = None
    max_certificate: str | None = None
    message_timeout: float = Field(default=10, gt=0)
    trusted_receivers: Annotated[list[str], NoDecode] = []

    @field_validator("trusted_receivers", mode="before")
    @classmethod
    def _are_origins(cls, given: str | list[str]) -> list[str]:
        origins = given.replace(",", " ").split() if isinstance(given, str) else given
        if not all(re.fullmatch(ORIGIN, origin, re.ASCII | re.IGNORECASE) for origin in origins):
            raise ValueError(
                "give origins with no path, such as http://site:3000, with commas between"
            )
        return origins

    @field_validator("smsc_password")
    @classmethod
    def _is_beside_login(cls, password: SecretStr | None, info: ValidationInfo) -> SecretStr | None:
        if bool(password) != bool(info.data.get("smsc_login")):
            raise ValueError("set both it and VITRINA_SMSC_LOGIN, or neither")
        return password

    @field_validator("telegram_token", "max_token", "dadata_key")
    @classmethod
    def _is_a_token(cls, given: SecretStr | None) -> SecretStr | None:
        if given is None:
            return None
        # It goes into an address or a header, where httpx2 would quote a bad one in its error.
        token = given.get_secret_value().strip()
        if not re.fullmatch(r"[\w:.=+~-]+", token, re.ASCII):
            raise ValueError("give the token alone, with no spaces or quotes")
        return SecretStr(token)

    @field_validator("max_certificate")
    @classmethod
    def _is_a_certificate(cls, pem: str | None) -> str | None:
        try:
            if pem:
                ssl.create_default_context(cadata=pem)
        except (ssl.SSLError, TypeError):
            raise ValueError("give the text of a PEM certificate, not the name of a file") from None
        return pem

    @field_validator("s3_endpoint")
    @classmethod
    def _is_beside_bucket(cls, endpoint: str | None, info: ValidationInfo) -> str | None:
        # Left to itself, boto3 would send another service's keys to AWS.
        if info.data.get("s3_bucket") and not endpoint:
            raise ValueError("set it beside VITRINA_S3_BUCKET")
        return endpoint

    @property
    def backup_place(self) -> str | None:
        """None also where VITRINA_BACKUP_TO is `none`, which turns backups off."""
        place = (self.backup_to or "").strip()
        return None if place.lower() in ("", "none") else place

    def folder(self, name: str) -> Path:
        return self.home_folders.get(name, self.home.expanduser() / name)

    def dsn(self) -> str:
        if self.database_url is None:
            raise UserError(
                f"No stack has been started in {self.home}. Start one with `vitrina up`, "
                "or set VITRINA_HOME or VITRINA_DATABASE_URL to an existing one."
            )
        return self.database_url.get_secret_value()


def load() -> Settings:
    return Settings(_env_file=Settings().home.expanduser() / "vitrina.env")
