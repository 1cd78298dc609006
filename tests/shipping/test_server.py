"""`vitrina install` from the wheel, on a bare server with a real systemd. It needs root."""

import shutil
import subprocess

import pytest

from tests.servers import ROOT, UV
from tests.shipping import machine
from vitrina.stack import postgrest

HOME = "/var/lib/vitrina"
URL = "https://xn--e1ane2e.localhost"
NEIGHBOUR = 'http://neighbour.localhost {\n\trespond "next door"\n}\n'
KEYS = f"grep -E '^VITRINA_(MASTER|BACKUP)_KEY' {HOME}/vitrina.env"
# Stock settings, and no superuser for Vitrina.
MANAGED_SERVER = """cd /
pg_createcluster --start --locale=C.UTF-8 $(ls /usr/lib/postgresql) managed
runuser -u postgres -- psql -c "create role vitrina login createrole password 'secret'"
runuser -u postgres -- createdb --owner=vitrina vitrina"""
# The worker renders it in a child process, under the unit's restrictions.
UPLOAD = """
import io, time, httpx2
from PIL import Image
api = httpx2.Client(base_url="http://127.0.0.1:8080/api/admin/v1/", timeout=60)
login = {"email": "a@example.com", "password": "correct horse battery"}
api.headers["Authorization"] = "Bearer " + api.post("rpc/login", json=login).json()["access_token"]
Image.new("RGB", (64, 64), "red").save(picture := io.BytesIO(), "PNG")
api.post("rpc/upload_image", content=picture.getvalue()).raise_for_status()
while (state := api.get("media").json()[0]["state"]) not in ("READY", "REFUSED"):
    time.sleep(0.2)
print(state)
"""


@pytest.fixture
def server(installed, tmp_path):
    root, venv = tmp_path / "server", tmp_path / "server/opt/vitrina"
    machine.bootstrap(root)
    uv = {"check": True, "cwd": ROOT}
    subprocess.run([UV, "venv", "-q", "--relocatable", "--python=/usr/bin/python3", venv], **uv)
    subprocess.run([UV, "pip", "install", "-q", "--python", venv, installed.wheel], **uv)
    # Where an earlier fetch would have left it, since npm cannot be reached from there.
    fetched = root / postgrest.FETCHED.relative_to("/")
    fetched.parent.mkdir(parents=True)
    shutil.copy(postgrest.locate(), fetched)
    try:
        with machine.booted(root) as running:
            yield running
    finally:
        shutil.rmtree(root)


def fetch(server, url):
    """Its status, where it leads, and its text."""
    script = f"""if True:
        import httpx2
        url = httpx2.URL("{url}")
        reply = httpx2.Client(verify=False).get(
            url.copy_with(host="127.0.0.1"), headers={{"Host": url.raw_host}},
            extensions={{"sni_hostname": url.raw_host.decode()}}, timeout=60,
        )
        print(reply.status_code, reply.headers.get("Location", ""), reply.text)
    """
    return server.run(f"/opt/vitrina/bin/python -c '{script}'")


def test_a_bare_server_is_set_up_upgraded_recovered_and_moved_to_a_managed_database(server):
    install = "/opt/vitrina/bin/vitrina install"
    assert "sudo -i" in server.refusal(f"setpriv --reuid=65534 {install} menu.localhost")
    server.run("systemd-run --unit=squatter --socket-property=ListenStream=80 /bin/true")
    assert "Caddy needs port 80" in server.refusal(f"{install} menu.localhost")
    server.run(f"systemctl stop squatter.socket; test ! -e {HOME}")

    told = server.run(f"umask 077; VITRINA_RATE_LIMIT=77 {install} https://Меню.localhost/")
    assert "Stored /var/backups/vitrina/vitrina-" in told
    assert KEYS in told
    assert "AGE-SECRET-KEY" not in told
    assert f'"url": "{URL}/"' in fetch(server, f"{URL}/api/v1/site")
    assert fetch(server, URL.replace("https", "http")).startswith(f"308 {URL}/")
    assert server.run("systemctl is-enabled vitrina caddy").split() == ["enabled"] * 2
    assert server.run(f"stat -c '%U %a' {HOME} {HOME}/vitrina.env") == "vitrina 700\nvitrina 600\n"
    assert "VITRINA_RATE_LIMIT='77'" in server.run(f"cat {HOME}/vitrina.env")
    owners = "for p in $(grep -l vitrina.service /proc/[0-9]*/cgroup); do stat -c %U $p || :; done"
    assert set(server.run(owners).split()) == {"vitrina"}

    server.run("VITRINA_ADMIN_PASSWORD='correct horse battery' vitrina admin create a@example.com")
    assert server.run(f"timeout 300 /opt/vitrina/bin/python -c '{UPLOAD}'") == "READY\n"
    server.run("echo /old /new >/tmp/moved; vitrina redirects /tmp/moved")
    server.run("vitrina config set site_name Saved; vitrina master-key rotate")
    assert "systemctl start vitrina" in server.refusal("vitrina up")
    assert "install --restore-from" in server.refusal("vitrina restore /var/backups/vitrina")
    keys = server.run(KEYS)

    # Another version, which is under /root, on a server whose Caddy has gained a site.
    with (server.root / "etc/caddy/Caddyfile").open("a") as file:
        file.write(NEIGHBOUR)
    caddyfile = server.run("cat /etc/caddy/Caddyfile")
    server.run("chmod 700 /root; cp -al /opt/vitrina /root/newer")
    functions = "/root/newer/lib/*/site-packages/vitrina/assets/db/functions"
    server.run(f"cd {functions}; echo 'select 1;' >platform/newer.sql")
    assert "VITRINA_SLOW_POOL must be" in server.refusal("VITRINA_SLOW_POOL=few vitrina install")
    server.run("VITRINA_SLOW_POOL=2 vitrina install")
    told = server.run("/root/newer/bin/vitrina install --backup-to '/root/our backups'")
    assert "Stored /root/our backups/vitrina-" in told
    assert "is whole" in server.run(f"vitrina restore --check {HOME}/before-upgrade.zip.age")
    assert (server.run(KEYS), server.run("cat /etc/caddy/Caddyfile")) == (keys, caddyfile)
    assert "next door" in fetch(server, "http://neighbour.localhost")
    assert "No problems." in server.run("vitrina status")

    server.run(f"systemctl disable --now vitrina; rm -r {HOME} /etc/vitrina; userdel vitrina")
    again = f"{install} menu.localhost --backup-to '/root/our backups'"
    assert "--restore-from" in server.refusal(again)
    again += " --restore-from '/root/our backups'"
    assert "VITRINA_BACKUP_KEY is not set" in server.refusal(again)
    assert f"Links still lead to {URL}/" in server.run(f"{' '.join(keys.split())} {again}")
    assert server.run(f"stat -c %U {HOME}/media/originals/*") == "vitrina\n"
    assert '"name": "Saved"' in fetch(server, "https://menu.localhost/api/v1/site")
    assert fetch(server, "https://menu.localhost/old").startswith("301 /new")
    assert "No problems." in server.run("vitrina status")

    server.run(f"systemctl stop vitrina; mv {HOME} {HOME}.old; {MANAGED_SERVER}")
    url = "postgresql://vitrina:secret@localhost:5432/vitrina?sslmode=require"
    # This time the master key is lost.
    move = f"{' '.join(keys.split())} VITRINA_MASTER_KEY={'a' * 64} vitrina install"
    move += " --restore-from '/root/our backups' --without-secrets"
    assert "password" in server.refusal(
        f"VITRINA_DATABASE_URL='{url.replace('secret', 'x')}' {move}"
    )
    assert "Stored /root/our backups/" in server.run(f"VITRINA_DATABASE_URL='{url}' {move}")
    assert '"name": "Saved"' in fetch(server, "https://menu.localhost/api/v1/site")
    server.run(f"test ! -e {HOME}/postgres; vitrina status")
