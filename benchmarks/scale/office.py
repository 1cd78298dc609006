"""The admin API through nginx, as a head-office administrator."""

import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

import httpx2

from benchmarks.rig import Rig, check


@dataclass
class Office:
    http: httpx2.Client

    def page(self, view: str, query: str, /, **arguments: object) -> tuple[list[Any], int]:
        """Rows and their total, of a view or, given arguments, of a call that returns rows."""
        if arguments:
            reply = self.http.post(f"rpc/{view}?{query}", json=arguments)
        else:
            reply = self.http.get(f"{view}?{query}")
        check(reply.is_success, f"{view} gave {reply.text[:300]}")
        return reply.json(), int(reply.headers["Content-Range"].split("/")[1])

    def call(self, function: str, **arguments: object) -> Any:
        reply = self.http.post(f"rpc/{function}", json=arguments)
        check(reply.is_success, f"{function} gave {reply.text[:300]}")
        return reply.json()


@contextmanager
def signed_in(rig: Rig) -> Iterator[Office]:
    email, password = f"bench-{time.time_ns()}@example.com", secrets.token_urlsafe()
    replace(rig, env=rig.env | {"VITRINA_ADMIN_PASSWORD": password}).cli("admin", "create", email)
    with httpx2.Client(base_url=f"{rig.url}/api/admin/v1/", trust_env=False, timeout=60) as http:
        office = Office(http)
        token = office.call("login", email=email, password=password)["access_token"]
        http.headers["Authorization"] = f"Bearer {token}"
        yield office
