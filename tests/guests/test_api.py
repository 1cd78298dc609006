"""Guests on the whole stack, with the SMS provider and DaData simulated."""

import re
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import httpx2
import psycopg
import pytest
from openapi_spec_validator import validate

from tests.contract import replies
from tests.servers import eventually, running_stack
from tests.simulator import harness
from vitrina.demo.simulators.messages import credentials

KEY = "key-of-the-guest-tests"
SHOP = "https://shop.example.com"
NUMBERS = count(1)


@pytest.fixture(scope="module")
def simulator():
    with harness.simulator() as control:
        control.add_account(KEY)
        yield control


def has_sms(stack):
    with psycopg.connect(stack.dsn) as connection:
        return connection.execute("select platform.has_provider('SMS')").fetchone()[0]


@pytest.fixture(scope="module")
def stack(simulator):
    env = {
        "VITRINA_DADATA_URL": simulator.url,
        "VITRINA_DADATA_KEY": KEY,
        **credentials.environment(simulator.url),
        "VITRINA_GUEST_ORIGINS": f"{SHOP}/, capacitor://localhost",
        "VITRINA_TRUSTED_PROXIES": "127.0.0.1",
        "no_proxy": "127.0.0.1",
    }
    with running_stack(env) as running:
        eventually(lambda: has_sms(running))
        yield running


@pytest.fixture(scope="module")
def sql(stack):
    with psycopg.connect(stack.dsn, autocommit=True) as connection:
        yield connection.execute


class Guest:
    """A browser with its own phone, address and cookies."""

    def __init__(self, stack, simulator):
        number = next(NUMBERS)
        self.phone, self.simulator = f"+7912345{number:04}", simulator
        self.http = httpx2.Client(
            base_url=f"{stack.url}/api/guest/v1",
            headers={"X-Forwarded-For": f"192.0.2.{number}"},
            trust_env=False,
            timeout=30,
            event_hooks=replies.HOOKS,
        )

    def call(self, function, **arguments):
        return self.http.post(f"/rpc/{function}", json=arguments)

    def codes(self):
        sent = self.http.post(f"{self.simulator.url}/control/messages", json={}).json()["SMS"]
        return [re.search(r"\d{6}", m["text"])[0] for m in sent if m["to"].endswith(self.phone[1:])]

    def ask(self):
        assert self.call("request_code", phone=self.phone.replace("+7", "8 ")).status_code == 200
        return eventually(self.codes)[-1]

    def sign_in(self, **options):
        reply = self.call("login", phone=self.phone, code=self.ask(), **options)
        self.http.headers["Authorization"] = f"Bearer {reply.json()['access_token']}"
        return reply

    def names(self, query):
        eventually(lambda: not self.call("suggest_names", query=query).json()["is_pending"])
        return self.call("suggest_names", query=query).json()["names"]


@pytest.fixture
def guest(stack, simulator):
    person = Guest(stack, simulator)
    with person.http:
        yield person


def outcome(reply):
    return "OK" if reply.is_success else f"{reply.status_code} {reply.json()['code']}"


def together(times, call):
    with ThreadPoolExecutor(times) as threads:
        return Counter(map(outcome, threads.map(call, range(times))))


def test_a_browser_keeps_its_refresh_token_in_a_cookie_that_rotates(guest):
    reply = guest.sign_in()
    assert "refresh_token" not in reply.json()
    assert "HttpOnly; SameSite=Strict" in reply.headers["Set-Cookie"]
    first = guest.http.cookies["vitrina_refresh"]

    assert set(guest.call("refresh").json()) == {"access_token", "token_type", "expires_in"}
    assert guest.http.cookies["vitrina_refresh"] != first
    me = guest.http.get("/me")
    assert [row["phone"] for row in me.json()] == [guest.phone]
    assert me.headers["Cache-Control"] == reply.headers["Cache-Control"] == "no-store"

    assert outcome(guest.call("logout")) == "OK"
    refused = guest.http.get("/me")
    assert outcome(refused) == outcome(guest.call("refresh")) == "401 SESSION_ENDED"
    assert refused.headers["Content-Type"] == "application/json; charset=utf-8"


def test_an_app_holds_its_refresh_token_and_may_repeat_only_the_last_refresh(guest):
    first = guest.sign_in(cookie=False).json()["refresh_token"]
    second = guest.call("refresh", refresh_token=first).json()["refresh_token"]
    assert not guest.http.cookies
    assert together(4, lambda _: guest.call("refresh", refresh_token=second)) == {"OK": 4}
    assert guest.http.get("/me").is_success
    assert outcome(guest.call("refresh", refresh_token=first)) == "401 SESSION_ENDED"
    assert outcome(guest.http.get("/me")) == "401 SESSION_ENDED"


def test_guesses_sent_together_are_all_counted(guest):
    code = guest.ask()
    wrong = f"{(int(code) + 1) % 10**6:06}"
    assert together(12, lambda _: guest.call("login", phone=guest.phone, code=wrong)) == {
        "401 WRONG_CODE": 5,
        "401 CODE_EXPIRED": 7,
    }
    assert outcome(guest.call("login", phone=guest.phone, code=code)) == "401 CODE_EXPIRED"


def test_requests_sent_together_pass_no_limit(guest, sql):
    assert together(8, lambda _: guest.call("request_code", phone=guest.phone)) == {
        "OK": 1,
        "429 CODE_JUST_SENT": 7,
    }
    assert guest.call("request_code", phone=guest.phone).json()["details"]["retry_after"] > 0
    code = eventually(guest.codes)[-1]
    assert together(8, lambda _: guest.call("login", phone=guest.phone, code=code))["OK"] == 1

    total = "select platform.set_setting('login_codes_per_day', (count(*) + %s)::text)"
    sql(f"{total} from customer.login_code", [3])
    replies = together(8, lambda n: guest.call("request_code", phone=f"+7900000000{n}"))
    sql(f"{total} from customer.login_code", [1000])
    assert replies == {"OK": 3, "429 DAILY_CODES_SPENT": 5}


def test_tokens_of_guests_and_of_staff_open_only_their_own_api(stack, guest):
    refresh_token = guest.sign_in(cookie=False).json()["refresh_token"]
    password = {"VITRINA_ADMIN_PASSWORD": "a long password"}
    assert stack.cli("admin", "create", "olga@example.com", env=password).returncode == 0

    for office in ("admin", "franchise"):
        root = f"{stack.url}/api/{office}/v1"
        assert outcome(guest.http.get(f"{root}/me")) == "403 FORBIDDEN"
        cookie = {"Cookie": f"vitrina_refresh={refresh_token}"}
        assert guest.http.post(f"{root}/rpc/refresh", headers=cookie).status_code == 401

    login = {"email": "olga@example.com", "password": "a long password"}
    staff = guest.http.post(f"{stack.url}/api/admin/v1/rpc/login", json=login)
    bearer = {"Authorization": f"Bearer {staff.json()['access_token']}"}
    assert outcome(guest.http.get("/me", headers=bearer)) == "403 FORBIDDEN"
    assert guest.call("refresh", refresh_token=staff.cookies["vitrina_refresh"]).status_code == 401
    assert outcome(guest.call("refresh", refresh_token=refresh_token)) == "OK"


def test_the_openapi_document_is_valid_and_only_the_way_in_is_open(guest):
    document = guest.http.get("/").json()
    validate(document)
    reached = set()
    for path, methods in document["paths"].items():
        [(method, operation)] = methods.items()
        if operation["security"]:
            reply = guest.http.request(method, path, json={} if method == "post" else None)
            assert outcome(reply) == "401 UNAUTHORIZED", path
        else:
            reached.add(path.removeprefix("/rpc/"))
    assert reached == {
        "request_code",
        "login",
        "refresh",
        "logout",
        "check_delivery",
        "suggest_addresses",
    }
    assert guest.call("login", phone=guest.phone).json()["field"] == "code"


@pytest.mark.parametrize(
    ("origin", "is_listed"),
    [(SHOP, True), (f"{SHOP}.example.org", False), ("https://shop-example.com", False)],
)
def test_only_listed_sites_may_call_from_a_browser(guest, origin, is_listed):
    guest.http.headers["Origin"] = origin
    for reply in (guest.http.options("/rpc/request_code"), guest.call("refresh")):
        assert reply.headers.get("Access-Control-Allow-Origin") == (origin if is_listed else None)
        assert "Access-Control-Allow-Credentials" not in reply.headers
    # The bodies that a browser would send without asking first.
    for headers in ({}, {"Content-Type": "text/plain"}):
        body = f'{{"phone": "{guest.phone}"}}'
        assert (
            guest.http.post("/rpc/request_code", content=body, headers=headers).status_code == 415
        )


def test_the_simulated_dadata_refuses_what_the_real_one_would(simulator, guest):
    url = f"{simulator.url}/suggestions/api/4_1/rs/suggest/fio"
    good, query = {"Authorization": f"Token {KEY}"}, {"query": "Ан"}
    replies = [
        guest.http.post(url, json=query),
        guest.http.post(url, json=query, headers={"Authorization": "Token another"}),
        guest.http.post(url, json=query | {"parts": ["name"]}, headers=good),
        guest.http.get(url, headers=good),
    ]
    assert [reply.status_code for reply in replies] == [401, 403, 400, 405]


def test_a_guest_comes_from_a_file_and_leaves_without_a_trace(stack, guest, sql, tmp_path):
    file = tmp_path / "guests.csv"
    text = (
        f"Гости сайта\nТелефон;Имя;Дата рождения\n{guest.phone[1:]};Зульфия;3.5.90\n7,9E+10;Ян;\n"
    )
    file.write_text(text, "cp1251")
    done = stack.cli("guests", "import", file)
    assert done.returncode == 1
    assert re.search(r"4 +7,9E\+10 .* rounded.*\nAdded: 1. Rejected: 1.", done.stdout)

    guest.sign_in()
    profile = guest.call("update_profile", changes={"email": "zulfia@example.com"}).json()
    assert (profile["name"], profile["birthday"]) == ("Зульфия", "1990-05-03")
    assert outcome(guest.call("update_profile", changes={"birthday": "Зульфия"})).startswith("422")
    assert outcome(guest.call("update_profile", changes={"name": "Зульфия\0"})).startswith("400")
    assert outcome(guest.call("delete_account")) == "OK"
    assert "having deleted their account: 1." in stack.cli("guests", "import", file).stdout

    tables = sql("select oid::regclass::text from pg_class where relkind = 'r' and oid >= 16384")
    traces = {
        table: str(sql(f"select t::text from {table} t").fetchall())
        for (table,) in tables.fetchall()
    } | {log.name: log.read_text() for log in stack.home.glob("logs/*.log")}
    assert {"nginx.log", "postgres.log", "worker.log", "platform.audit_log"} <= traces.keys()
    personal = rf"{guest.phone[2:]}|ульфи|zulfia|(?<![\w.]){guest.codes()[-1]}\b|{KEY}"
    assert [place for place, text in traces.items() if re.search(personal, text)] == []


def test_anyone_gets_addresses_for_a_text_or_a_position(guest):
    def addresses(**asked):
        eventually(lambda: not guest.call("suggest_addresses", **asked).json()["is_pending"])
        return guest.call("suggest_addresses", **asked).json()["addresses"]

    [house] = addresses(query="покров 17")
    assert (house["line1"], house["house"]) == ("г Москва, ул Покровка, д 17", "17")
    assert addresses(latitude=house["latitude"], longitude=house["longitude"])[0] == house

    assert guest.call("save_address", address=house).status_code == 401
    guest.sign_in()
    saved = guest.call("save_address", address=house, label="Дом").json()
    assert guest.http.get("/addresses").json() == [saved]
    assert saved["address"] | {"building": None} == house
    assert guest.call("delete_address", address_id=saved["id"]).is_success
    assert guest.http.get("/addresses").json() == []


def test_names_come_from_dadata_and_its_outage_blocks_nothing(stack, simulator, guest):
    guest.sign_in()
    assert guest.names("Вик") == ["Виктория", "Виктор"]

    simulator.block_key(KEY)
    assert guest.names("Оль") == []
    assert guest.names("вик") == ["Виктория", "Виктор"]
    assert guest.call("update_profile", changes={"name": "Оля"}).json()["name"] == "Оля"
    simulator.unblock_key(KEY)
    assert "DaData gave no suggestions" in stack.log("worker")
    assert not re.search("(?i)оль|вик", stack.log("worker"))
