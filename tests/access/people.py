"""Callers of the staff APIs, each from an address of their own."""

import itertools
import secrets
import time
from dataclasses import dataclass, field

import httpx2

from tests.contract import replies

PASSWORD = "correct horse battery"
ROLLBACK = {"Prefer": "tx=rollback"}

_numbers = itertools.count(1)
# Building a client for each caller would cost more than most tests do.
_transport = httpx2.HTTPTransport(verify=False)


def unique(prefix):
    return f"{prefix}-{secrets.token_hex(4)}"


def new_address():
    """What a caller claims in X-Forwarded-For. The stack exempts 10/8 from the rate limit."""
    return "10.0.{}.{}".format(*divmod(next(_numbers), 256))


def error(reply):
    """A refusal as (status, code, field), once it is known to have the one shape."""
    assert reply.status_code >= 400, (reply.status_code, reply.text)
    assert reply.headers["Content-Type"].startswith("application/json"), reply.text
    body = reply.json()
    assert body.keys() - {"details", "reason", "params"} == {"code", "message", "field"}, body
    assert body["code"].isupper(), body
    assert body["message"], body
    return reply.status_code, body["code"], body["field"]


def result(reply):
    assert reply.is_success, (reply.request.url.path, reply.status_code, reply.text)
    return reply.json() if reply.content else None


@dataclass
class Person:
    """Anonymous until `sign_in`. The office is "admin" or "franchise"."""

    url: str
    office: str = "admin"
    email: str | None = None
    id: int | None = None
    token: str | None = None
    cookie: str | None = None
    address: str = field(default_factory=new_address)
    renew_at: float = float("inf")
    replies: list = field(default_factory=list, repr=False)

    def request(self, method, path, headers=None, **options):
        """A path without a leading slash is under the root of the person's office."""
        if time.monotonic() > self.renew_at:
            self.renew_at = float("inf")
            self.keep_tokens(self.post("refresh"))
        own = {"X-Forwarded-For": self.address, "User-Agent": "the tests"}
        if self.token:
            own["Authorization"] = f"Bearer {self.token}"
        if self.cookie:
            own["Cookie"] = f"vitrina_refresh={self.cookie}"
        root = "" if path.startswith("/") else f"/api/{self.office}/v1/"
        client = httpx2.Client(transport=_transport, trust_env=False, timeout=60)
        reply = client.request(
            method, self.url + root + path, headers=own | (headers or {}), **options
        )
        self.replies.append(reply)
        replies.check(reply)
        return reply

    def get(self, view, /, **query):
        return self.request("GET", view, params=query or None)

    def post(self, function, /, **arguments):
        return self.request("POST", f"rpc/{function}", json=arguments)

    def rehearse(self, function, /, **arguments):
        """Like `post`, but rolled back."""
        return self.request("POST", f"rpc/{function}", ROLLBACK, json=arguments)

    def call(self, function, /, **arguments):
        return result(self.post(function, **arguments))

    def rows(self, view, /, **equal):
        return result(self.get(view, **{name: f"eq.{value}" for name, value in equal.items()}))

    def row(self, view, /, **equal):
        [only] = self.rows(view, **equal)
        return only

    def keep_tokens(self, reply):
        self.token = result(reply)["access_token"]
        self.cookie = reply.headers["Set-Cookie"].split(";")[0].split("=")[1]
        self.renew_at = time.monotonic() + result(reply)["expires_in"] - 60
        return self

    def sign_in(self, password=PASSWORD):
        return self.keep_tokens(self.post("login", email=self.email, password=password))

    def elsewhere(self):
        """The same person on another device, not yet signed in."""
        return Person(self.url, self.office, self.email, self.id)

    def invite(self, *roles, **where):
        """Returns the new colleague, who has no password yet, and their link's token."""
        email = f"{unique('person')}@example.com"
        link = self.call("invite", email=email, full_name="Анна Иванова", roles=roles, **where)
        office = "franchise" if where else self.office
        return Person(self.url, office, email, link["user_id"]), link["token"]

    def hire(self, *roles, **where):
        """A new colleague, signed in. Head office may add `franchisee_id`."""
        person, token = self.invite(*roles, **where)
        person.call("redeem_link", token=token, password=PASSWORD)
        return person.sign_in()

    def define_role(self, *permissions, is_for_franchisee=False):
        code = unique("ROLE").upper().replace("-", "_")
        fields = {"name": code, "permissions": permissions, "is_for_franchisee": is_for_franchisee}
        self.call("save_role", code=code, **fields)
        return code
