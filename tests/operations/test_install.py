"""What `vitrina install` reads and writes. tests/shipping runs the command itself."""

import json
import subprocess
from pathlib import Path

import httpx2
import pytest

from tests.access.people import PASSWORD, result
from tests.media import drawn
from tests.servers import eventually
from vitrina.errors import UserError
from vitrina.install import caddy, plan, service
from vitrina.stack import ports
from vitrina.stack.programs import dies_with_parent

GUEST = "127.0.0.77"
# Its own authority, on loopback and high ports, with no admin endpoint.
OPTIONS = """{
    admin off
    local_certs
    skip_install_trust
    auto_https disable_redirects
    default_bind 127.0.0.1
}
"""


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        ("menu.example.com", "https://menu.example.com"),
        (" HTTP://Menu.Example.com./ ", "https://menu.example.com"),
        ("https://menu.example.com:443", "https://menu.example.com"),
        ("Пицца.РФ", "https://xn--80apu3aa.xn--p1ai"),
        ("localhost:8443", "https://localhost:8443"),
    ],
)
def test_a_domain_is_read_as_people_type_it(typed, url):
    assert plan.read_domain(typed) == url


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "menu",
        "10.0.0.1",
        "a.com/shop",
        "a.com b.com",
        "*.a.com",
        "a.com {",
        "me@a.com",
        "a.com:80",
    ],
)
def test_what_is_no_domain_is_refused(typed):
    with pytest.raises(UserError, match="is not a domain"):
        plan.read_domain(typed)


@pytest.mark.parametrize("typed", ["sftp://host/backups", "/var/lib/vitrina/backups", '/a"b'])
def test_a_place_that_could_not_keep_backups_is_refused(typed):
    with pytest.raises(UserError, match="folder"):
        plan.read_place(typed)


def test_the_shells_settings_join_the_saved_ones_but_never_replace_a_key(tmp_path):
    (tmp_path / "vitrina.env").write_text("VITRINA_MASTER_KEY=first\nVITRINA_RATE_LIMIT=5\n")
    shell = {"VITRINA_RATE_LIMIT": "6", "VITRINA_ADMIN_PASSWORD": "secret", "TERM": "xterm"}
    assert plan.merge_settings(tmp_path, shell | {"VITRINA_TRUSTED_PROXIES": "10.0.0.0/8"}) == {
        "VITRINA_MASTER_KEY": "first",
        "VITRINA_RATE_LIMIT": "6",
        "VITRINA_TRUSTED_PROXIES": "127.0.0.1/32,10.0.0.0/8",
    }
    for name in ("VITRINA_MASTER_KEY", "VITRINA_HOME", "VITRINA_TRUSTED_PROXIES"):
        with pytest.raises(UserError, match=name):
            plan.merge_settings(tmp_path, {name: "none"})


def test_a_package_that_only_root_may_read_is_refused_with_the_remedy(tmp_path):
    tmp_path.chmod(0o700)
    with pytest.raises(UserError, match=f"chmod -R a.rX {tmp_path}"):
        service.require_readable({tmp_path})


def test_systemd_finds_nothing_wrong_with_the_unit(tmp_path):
    unit = tmp_path / "vitrina.service"
    unit.write_text(service.render_unit(plan.HOME, 8080, Path("/mnt/our backups")))
    done = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    complaints = [line for line in done.stderr.splitlines() if unit.name in line]
    assert (done.returncode, complaints) == (0, [])


def test_other_sites_are_kept_and_one_with_the_same_domain_undoes_the_change(tmp_path, monkeypatch):
    monkeypatch.setattr(caddy, "reload", lambda: None)
    main, site = tmp_path / "main/Caddyfile", tmp_path / "Caddyfile"
    main.parent.mkdir()
    main.write_text(theirs := "blog.localhost {\n\trespond hello\n}")
    ours = caddy.render_site("https://menu.localhost", 8080, "127.0.0.1/32,10.0.0.0/8", tmp_path)
    for _ in range(2):
        caddy.add_site(ours, main, site)
    with pytest.raises(UserError, match="ambiguous"):
        caddy.add_site(ours.replace("https://menu", "blog"), main, site)
    assert (main.read_text(), site.read_text()) == (f"{theirs}\nimport {site}\n", ours)


@pytest.fixture(scope="module")
def visitor(site, tmp_path_factory):
    """Comes through Caddy, from an address of its own."""
    folder, url = tmp_path_factory.mktemp("caddy"), f"https://localhost:{ports.choose()}"
    (folder / "Caddyfile").write_text(
        OPTIONS + caddy.render_site(url, site.stack.port, None, folder)
    )
    command = [*dies_with_parent(), "caddy", "run", "--config", folder / "Caddyfile"]
    with subprocess.Popen(command, env={"HOME": str(folder), "PATH": "/usr/bin"}) as process:
        try:
            eventually(lambda: caddy.serves(url, verify=False))
            assert not caddy.serves(url, verify=True)
            transport = httpx2.HTTPTransport(verify=False, local_address=GUEST)
            yield httpx2.Client(base_url=url, transport=transport, trust_env=False, timeout=60)
        finally:
            process.terminate()


def test_behind_caddy_a_guest_has_its_own_address_whatever_it_claims(site, visitor):
    forged = {"X-Forwarded-For": "192.0.2.1", "X-Real-IP": "192.0.2.1"}
    visitor.post("/api/guest/v1/rpc/through_caddy", json={}, headers=forged)
    lines = eventually(
        lambda: [x for x in site.stack.log("nginx").splitlines() if "through_caddy" in x]
    )
    assert json.loads(lines[0])["address"] == GUEST


def test_behind_caddy_cookies_are_secure_and_addresses_are_https(site, visitor):
    visitor.headers["X-Forwarded-Proto"] = "http"
    login = {"email": site.admin.email, "password": PASSWORD}
    reply = visitor.post("/api/admin/v1/rpc/login", json=login)
    assert reply.headers["Set-Cookie"].endswith("; Secure")
    assert reply.headers["Strict-Transport-Security"]
    assert visitor.get("/api/v1/site").json()["url"] == str(visitor.base_url.join("/"))


@pytest.mark.parametrize("path", ["/metrics", "/%6detrics", "/a/..%2fmetrics"])
def test_behind_caddy_metrics_are_not_served_even_with_the_token(site, visitor, path):
    token = {"Authorization": f"Bearer {site.stack.saved['VITRINA_METRICS_TOKEN']}"}
    assert visitor.get(path, headers=token).status_code == 404


def test_behind_caddy_an_upload_gets_through_and_a_body_past_its_limit_does_not(site, visitor):
    site.admin.sign_in()
    upload, staff = (
        "/api/admin/v1/rpc/upload_image",
        {"Authorization": f"Bearer {site.admin.token}"},
    )
    body = drawn.photo(40, 40) + bytes(2**21)
    assert site.finished(result(visitor.post(upload, content=body, headers=staff))["id"])
    for path, content in ((upload, bytes(2**26 + 1)), ("/api/guest/v1/rpc/request_code", body)):
        refused = visitor.post(path, content=content, headers=staff)
        assert (refused.status_code, refused.json()["code"]) == (413, "BODY_TOO_LARGE")
