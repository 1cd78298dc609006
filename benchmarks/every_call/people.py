"""Those who make the calls."""

import re
from dataclasses import dataclass
from typing import Any

import httpx2
from dotenv import dotenv_values

from benchmarks.every_call.catalogue import ROOTS
from benchmarks.rig import Rig, check, wait_for
from vitrina.demo.staff import PEOPLE

ROLES = {"admin": "ADMIN", "franchise": "FRANCHISE_OWNER"}


@dataclass
class Person:
    http: httpx2.Client
    login: str = ""
    password: str = ""

    def call(self, function: str, /, **arguments: object) -> Any:
        return _result(self.http.post(f"rpc/{function}", json=arguments))

    def upload(self, what: str, content: bytes) -> int:
        raw = {"Content-Type": "application/octet-stream"}
        return int(
            _result(self.http.post(f"rpc/upload_{what}", content=content, headers=raw))["id"]
        )

    def rows(self, view: str, /, **query: str) -> Any:
        return _result(self.http.get(view, params=query))

    def sign_in(self, **credentials: str) -> "Person":
        reply = self.http.post("rpc/login", json=credentials)
        self.http.headers["Authorization"] = f"Bearer {_result(reply)['access_token']}"
        # The cookie is a secure one, which the client would not send back over plain HTTP.
        self.http.headers["Cookie"] = reply.headers["Set-Cookie"].partition(";")[0]
        return self


def anonymous(rig: Rig, api: str) -> Person:
    return Person(httpx2.Client(base_url=rig.url + ROOTS[api], trust_env=False, timeout=120))


def staff(rig: Rig, office: str) -> Person:
    """Head office's administrator, or the owner of the first franchisee."""
    person, role = anonymous(rig, office), ROLES[office]
    person.login = PEOPLE[role][0]
    person.password = str(dotenv_values(rig.folder / "demo-passwords.env")[role])
    return person.sign_in(email=person.login, password=person.password)


def guest(rig: Rig, phone: str) -> Person:
    person = anonymous(rig, "guest")
    person.login = phone
    return person.sign_in(phone=phone, code=texted_code(rig, person, phone))


def texted_code(rig: Rig, person: Person, phone: str, **more: object) -> str:
    def texts() -> list[str]:
        return [sms["text"] for sms in rig.iiko.post("messages", to=phone)["SMS"]]

    earlier = len(texts())
    person.call("request_code", phone=phone, **more)
    wait_for(lambda: len(texts()) > earlier, "an SMS")
    return str(re.findall(r"\d{6}", texts()[-1])[0])


def _result(reply: httpx2.Response) -> Any:
    check(reply.is_success, f"{reply.request.url.path} gave {reply.text[:300]}")
    return reply.json() if reply.content else None
