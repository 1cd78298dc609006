"""Sends schemathesis's cases for one API as one person, and keeps count of the answers."""

import json
import os
import time
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from random import Random

import httpx2
import hypothesis
import requests
import schemathesis
from schemathesis.checks import not_a_server_error
from schemathesis.core.failures import FailureGroup
from schemathesis.core.result import Err

from tests.access.people import ROLLBACK, error, result
from tests.contract import documents
from tests.fuzzing.mixing import Mixer
from tests.fuzzing.world import picture

SEED = int(os.environ.get("FUZZ_SEED", "1"))
EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", "2"))
COMMITS = bool(os.environ.get("FUZZ_COMMIT"))
# The first ones would have an address called. The rest could lock the run out, or leave it no menu.
NEVER_COMMITTED = {
    *("register_webhooks", "set_setting", "set_secret"),
    *("add_receiver", "update_receiver", "test_receiver"),
    *("login", "logout", "refresh", "end_session", "change_password", "delete_account"),
    *(
        "update_staff",
        "update_franchisee",
        "issue_link",
        "redeem_link",
        "request_code",
        "test_chat",
    ),
    *("close_restaurant", "disable_restaurant", "remove_connection"),
}
# With these the request never reached what it was meant to try.
MASKS = {"RATE_LIMITED", "TOKEN_EXPIRED", "INVALID_TOKEN", "TOO_MANY_ATTEMPTS"}


def generate(operation, examples):
    """Valid and invalid cases. The seed alone decides them."""
    cases = []
    has_input = operation.query or operation.body
    for mode in schemathesis.GenerationMode if has_input else ():

        @hypothesis.seed(f"{SEED} {operation.label}")
        @hypothesis.settings(
            max_examples=examples,
            database=None,
            deadline=None,
            phases=[hypothesis.Phase.generate],
            suppress_health_check=list(hypothesis.HealthCheck),
        )
        @hypothesis.given(operation.as_strategy(generation_mode=mode))
        def collect(case):
            cases.append(case)

        try:
            collect()
        except (hypothesis.errors.Unsatisfiable, schemathesis.core.control.SkipTest):
            assert mode.is_negative, operation.label
    return cases


@dataclass
class Run:
    """`faults` holds the first request of each operation that got each wrong answer."""

    world: object
    person: object
    root: str
    examples: int = EXAMPLES
    document: dict | None = None
    headers: dict = field(default_factory=dict)
    statuses: dict = field(default_factory=lambda: defaultdict(Counter))
    faults: dict = field(default_factory=dict)

    def __post_init__(self):
        self.http = requests.Session()
        self.http.trust_env = False
        self.document = self.document or result(self.person.get(f"{self.root}/"))
        self.schema = schemathesis.openapi.from_dict(self.document)
        self.look_around()

    def look_around(self):
        """A deep run outlasts an access token, and one that commits outdates versions."""
        for person in (self.world.admin, self.person):
            if person.token:
                person.keep_tokens(person.post("refresh"))
            person.replies.clear()
        self.look_again_at = time.monotonic() + 300
        self.rows, self.values = self.world.rows(self.person), self.world.values()

    def everything(self, wanted=lambda definition: True):
        found = list(self.schema.get_all_operations())
        invalid = [f"{one.err().path}: {one.err()}" for one in found if isinstance(one, Err)]
        assert not invalid, invalid
        for operation in sorted((one.ok() for one in found), key=turn):
            if wanted(operation.definition.raw):
                self.fuzz(operation)
        return self

    def fuzz(self, operation):
        definition = operation.definition.raw
        name = definition["operationId"]
        if time.monotonic() > self.look_again_at:
            self.look_around()
        mixer = Mixer(name, Random(f"{SEED} {operation.label}"), self.rows, self.values)
        parameters = {p["name"]: p for p in definition.get("parameters") or ()}
        content = definition.get("requestBody", {}).get("content", {})
        cases = generate(operation, self.examples) if self.examples else []

        if definition["tags"] == ["Lists"]:
            columns = sorted(parameters.keys() - {"select", "order", "limit", "offset"})
            for query in [{}, *(mixer.query(columns, case.query or {}) for case in cases)]:
                self.send(operation, query=query)
        elif "application/octet-stream" in content:
            raw = "application/octet-stream"
            self.send(operation, body=picture("blue"), media_type=raw)
            for case in cases:
                self.send(operation, query=case.query, body=case.body, media_type=raw)
        elif content:
            schema = plain(self.document, content["application/json"]["schema"])
            bodies = [case.body for case in cases if is_json(case.body)]
            self.try_real_calls(operation, lambda: json_case(mixer.real_call(schema)))
            if schema["type"] == "object" and not schema.get("properties"):
                bodies = bodies[-2:]
            for body in bodies * 2:
                self.send(operation, **json_case(mixer.arguments(schema, body)))
        else:
            schema = {"properties": {n: {"type": "string"} for n in parameters}}
            schema["required"] = [n for n, p in parameters.items() if p.get("required")]
            self.try_real_calls(operation, lambda: {"query": mixer.real_call(schema)})
            for case in cases * 2:
                query = mixer.arguments(schema, case.query or {})
                self.send(operation, query=query if isinstance(query, dict) else {})

    def try_real_calls(self, operation, make):
        for _ in range(8 if self.examples else 1):
            if self.send(operation, **make()).is_success:
                return

    def send(self, operation, **parts):
        case = operation.Case(**parts)
        headers = {"X-Forwarded-For": self.person.address, **self.headers}
        if self.person.token:
            headers["Authorization"] = f"Bearer {self.person.token}"
            headers["Cookie"] = f"vitrina_refresh={self.person.cookie}"
        is_kept = COMMITS and operation.definition.raw["operationId"] not in NEVER_COMMITTED
        if not is_kept:
            headers |= ROLLBACK
        self.http.cookies.clear()
        response = case.call(
            self.person.url + self.root, self.http, headers, allow_redirects=False, timeout=60
        )
        reply = as_httpx(response)
        self.statuses[operation.label][reply.status_code] += 1
        if is_kept and reply.is_success and operation.method == "post":
            self.look_again_at = 0
        try:
            case.validate_response(response, checks=[not_a_server_error])
            if not reply.is_success:
                code = error(reply)[1]
                assert code not in {*MASKS, "INTERNAL_ERROR"}
                assert code != "SESSION_ENDED" or operation.path == "/rpc/refresh"
        except (FailureGroup, AssertionError):
            sent = json.dumps(parts, ensure_ascii=False, default=repr)[:500]
            self.faults.setdefault((operation.label, reply.status_code, reply.text[:150]), sent)
        return reply

    @property
    def unreached(self):
        return sorted(
            label for label, seen in self.statuses.items() if not any(s < 300 for s in seen)
        )

    @property
    def summary(self):
        answers = sum(self.statuses.values(), Counter())
        reached = len(self.statuses) - len(self.unreached)
        return (
            f"{self.root}, seed {SEED}: {answers.total()} requests, "
            f"{dict(sorted(answers.items()))}; "
            f"a 2xx from {reached} of {len(self.statuses)} operations; none from {self.unreached}"
        )


def turn(operation):
    """Lists are read with what the calls have left in them, and only then is anything removed."""
    removes = operation.path.startswith(("/rpc/delete_", "/rpc/remove_", "/rpc/unlink_"))
    return removes, operation.method == "get", operation.path


def plain(document, schema):
    """A body's schema as the mixer reads it: with no references, and one type for each field."""
    first = documents.alternatives(document, schema)[0]
    fields = {name: plain(document, field) for name, field in first.get("properties", {}).items()}
    return first | ({"properties": fields} if fields else {})


def is_json(body):
    return body is None or isinstance(body, dict | list | str | int | float)


def json_case(body):
    return {"body": body, "media_type": "application/json"}


def as_httpx(response):
    headers = {"Content-Type": response.headers.get("content-type", [""])[0]}
    return httpx2.Response(response.status_code, headers=headers, content=response.content)
