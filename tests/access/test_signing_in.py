"""Passwords, tokens and sessions."""

import base64
import hashlib
import hmac
import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from tests.access.people import PASSWORD, error, unique

WRONG = (401, "INVALID_CREDENTIALS", None)
ENDED = (401, "SESSION_ENDED", None)


@pytest.fixture
def viewer(admin):
    return admin.hire("VIEWER")


@pytest.fixture(scope="module")
def regular(admin):
    """Shared by the tests that leave a person's password and first session alone."""
    return admin.hire("VIEWER")


def claims(token):
    return json.loads(base64.urlsafe_b64decode(token.split(".")[1] + "=="))


def signed(payload, secret):
    def encoded(data):
        return base64.urlsafe_b64encode(data).rstrip(b"=")

    body = encoded(b'{"alg":"HS256"}') + b"." + encoded(json.dumps(payload).encode())
    return (body + b"." + encoded(hmac.digest(secret.encode(), body, hashlib.sha256))).decode()


def test_an_email_works_in_any_letter_case_and_a_password_in_one(regular):
    device = regular.elsewhere()
    assert device.post("login", email=f" {regular.email.upper()} ", password=PASSWORD).is_success
    assert error(device.post("login", email=regular.email, password=PASSWORD.upper())) == WRONG


def test_without_the_password_nothing_tells_who_exists(admin, anonymous, regular, rival, viewer):
    invited, _ = admin.invite("VIEWER")
    admin.call("update_staff", user_id=viewer.id, changes={"is_active": False})
    emails = ["nobody@example.com", regular.email, invited.email, viewer.email, rival.owner.email]
    replies = [anonymous.post("login", email=email, password="a guess") for email in emails]
    assert {error(reply) for reply in replies} == {WRONG}
    assert len({(reply.text, tuple(reply.headers)) for reply in replies}) == 1


def test_a_person_signs_in_only_at_their_own_office(anonymous, rival):
    reply = anonymous.post("login", email=rival.owner.email, password=PASSWORD)
    assert error(reply) == (401, "WRONG_OFFICE", None)


@pytest.mark.parametrize("exists", [True, False])
def test_five_wrong_passwords_stop_an_address_even_when_sent_at_once(regular, exists):
    guesser = regular.elsewhere()
    email = regular.email if exists else f"{unique('nobody')}@example.com"
    spellings = [email, email.upper()] * 4
    with ThreadPoolExecutor(4) as pool:
        replies = pool.map(lambda e: guesser.post("login", email=e, password="guess"), spellings)
    assert sorted(reply.status_code for reply in replies) == [401] * 5 + [429] * 3
    right = guesser.post("login", email=email, password=PASSWORD)
    assert error(right) == (429, "TOO_MANY_ATTEMPTS", None)
    regular.elsewhere().sign_in()


def test_an_access_token_lasts_fifteen_minutes(sql, regular):
    [session] = sql(
        "select floor(extract(epoch from created_at)) as began from iam.session where id = %s",
        claims(regular.token)["sid"],
    )
    assert claims(regular.token)["exp"] - session["began"] == 15 * 60


def test_an_expired_token_is_refused_and_does_not_hinder_a_refresh(stack, regular):
    secret = json.loads((stack.home / "stack.json").read_text())["jwt_secret"]
    device = regular.elsewhere().sign_in()
    device.token = signed(claims(device.token) | {"exp": 1_000_000_000}, secret)
    assert error(device.get("me")) == (401, "TOKEN_EXPIRED", None)
    assert device.keep_tokens(device.post("refresh")).row("me")["id"] == regular.id


def test_a_token_signed_with_another_secret_is_refused(regular):
    forged = replace(regular, token=signed(claims(regular.token), "x" * 64))
    assert error(forged.get("me")) == (401, "INVALID_TOKEN", None)


def test_the_refresh_token_is_only_in_a_cookie_that_scripts_and_other_sites_cannot_use(regular):
    login = {"email": regular.email, "password": PASSWORD}
    flags = {"HttpOnly", "SameSite=Strict", "Path=/api/admin/v1/rpc"}
    for headers, more in ({}, set()), ({"Host": "office.example"}, {"Secure"}):
        reply = regular.elsewhere().request("POST", "rpc/login", headers, json=login)
        cookie = set(reply.headers["Set-Cookie"].split("; ")[1:])
        assert {flag for flag in cookie if not flag.startswith("Max-Age")} == flags | more
        assert reply.json().keys() == {"access_token", "token_type", "expires_in"}
        assert reply.headers["Cache-Control"] == "no-store"
        assert "Access-Control-Allow-Origin" not in reply.headers


def test_a_refresh_token_may_be_repeated_until_the_next_is_used(regular):
    device = regular.elsewhere().sign_in()
    copy = replace(device)
    device.keep_tokens(device.post("refresh"))
    assert (device.cookie != copy.cookie, device.get("me").status_code) == (True, 200)
    assert replace(copy).keep_tokens(copy.post("refresh")).cookie == device.cookie
    device.keep_tokens(device.post("refresh"))
    assert error(copy.post("refresh")) == ENDED
    assert [error(device.get("me")), error(device.post("refresh"))] == [ENDED, ENDED]
    assert regular.get("me").is_success


def test_a_refresh_needs_a_live_cookie_of_that_office(sql, anonymous, regular):
    device = regular.elsewhere().sign_in()
    assert error(anonymous.post("refresh")) == ENDED
    assert error(replace(device, office="franchise").post("refresh")) == ENDED
    sql("update iam.session set expires_at = now() where id = %s", claims(device.token)["sid"])
    assert [error(device.get("me")), error(device.post("refresh"))] == [ENDED, ENDED]


@pytest.mark.parametrize("without", ["token", "cookie"])
def test_signing_out_takes_either_token_and_ends_both(regular, without):
    device = regular.elsewhere().sign_in()
    reply = replace(device, **{without: None}).post("logout")
    assert "Max-Age=0" in reply.headers["Set-Cookie"]
    assert [error(device.get("me")), error(device.post("refresh"))] == [ENDED, ENDED]


def test_people_list_and_end_their_own_sessions_only(admin, viewer):
    phone = viewer.elsewhere().sign_in()
    sessions = viewer.rows("sessions")
    assert [(s["address"], s["user_agent"], s["is_current"]) for s in sessions] == [
        (phone.address, "the tests", False),
        (viewer.address, "the tests", True),
    ]
    assert admin.post("end_session", session_id=sessions[0]["id"]).status_code == 404
    viewer.call("end_session", session_id=sessions[0]["id"])
    assert (error(phone.get("me")), len(viewer.rows("sessions"))) == (ENDED, 1)


def test_changing_a_password_needs_the_old_one_and_ends_the_other_sessions(viewer):
    phone, new = viewer.elsewhere().sign_in(), "пароль " * 20
    guess = viewer.post("change_password", current_password="a guess", new_password=new)
    assert error(guess) == (422, "INVALID_CREDENTIALS", "current_password")
    viewer.call("change_password", current_password=PASSWORD, new_password=new)
    assert (viewer.get("me").status_code, error(phone.get("me"))) == (200, ENDED)
    assert error(phone.post("login", email=viewer.email, password=new[:-1])) == WRONG
    phone.sign_in(new)
