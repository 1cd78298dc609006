"""Issues and checks bearer tokens."""

import secrets
import time
from base64 import urlsafe_b64encode

import orjson

from vitrina.demo.simulators.iiko import bodies
from vitrina.demo.simulators.iiko.account import Account, account_id
from vitrina.demo.simulators.iiko.faults import DESCRIPTIONS
from vitrina.demo.simulators.iiko.reply import IikoError, Reply, correlated
from vitrina.demo.simulators.iiko.state import Simulator, Token

TOKEN_PATH = "/api/v2/access_token"


def issue_token(simulator: Simulator, raw: bytes) -> Reply:
    body = bodies.parse(bodies.Token, raw)
    if simulator.app_id not in (None, body.app_id):
        raise IikoError(401, "The application is not registered.")
    if simulator.client_secret not in (None, body.client_secret):
        raise IikoError(401, "The client secret is wrong.")
    account = simulator.accounts.get(account_id(body.api_key))
    if account is None:
        raise IikoError(401, "The API key is not authorized.")
    expires = int(time.time()) + account.token_lifetime
    parts = [{"alg": "HS256", "typ": "JWT"}, {"jti": secrets.token_hex(8), "exp": expires}]
    encoded = [urlsafe_b64encode(orjson.dumps(part)).decode().rstrip("=") for part in parts]
    token = ".".join([*encoded, secrets.token_urlsafe(32)])
    simulator.tokens[token] = Token(account, expires)
    return correlated(token=token)


def bearer(simulator: Simulator, authorization: str) -> Token | None:
    scheme, _, token = authorization.partition(" ")
    return simulator.tokens.get(token) if scheme == "Bearer" else None


def authenticate(token: Token | None) -> Account:
    if token is None or token.expires <= time.time():
        raise IikoError(401, DESCRIPTIONS[401])
    return token.account
