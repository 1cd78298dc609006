"""Connection URLs, changed in one part and kept in the rest."""

from urllib.parse import parse_qsl, quote, urlencode, urlsplit

from vitrina.errors import UserError

# asyncpg takes any other parameter of libpq's for a server's setting, and fails on it.
KNOWN_TO_ASYNCPG = {
    *("host", "port", "dbname", "user", "password", "passfile", "target_session_attrs"),
    *("sslmode", "sslrootcert", "sslcert", "sslkey", "sslcrl", "sslpassword"),
    *("ssl_min_protocol_version", "ssl_max_protocol_version", "options"),
}


def parameters(url: str) -> dict[str, str]:
    if not url.startswith(("postgresql://", "postgres://")):
        raise UserError("VITRINA_DATABASE_URL must look like postgresql://USER:PASSWORD@HOST/NAME.")
    # To libpq a plus is itself, and not a space.
    return dict(parse_qsl(url.partition("?")[2].replace("+", "%2B")))


def with_parameters(url: str, given: dict[str, str]) -> str:
    query = urlencode(given, quote_via=quote, safe="/")
    return url.partition("?")[0] + (f"?{query}" if query else "")


def for_asyncpg(url: str) -> str:
    return with_parameters(url, {k: v for k, v in parameters(url).items() if k in KNOWN_TO_ASYNCPG})


def as_role(url: str, role: str, password: str) -> str:
    rest = {k: v for k, v in parameters(url).items() if k not in ("user", "password")}
    parts = urlsplit(url)
    host = parts.netloc.rpartition("@")[2]
    # With no database named, the server takes the role's name for it.
    path = parts.path if parts.path.strip("/") else f"/{parts.username or ''}"
    return with_parameters(f"postgresql://{role}:{password}@{host}{path}", rest)
