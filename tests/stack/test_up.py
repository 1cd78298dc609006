"""What `vitrina up` promises about its processes, its data and its secrets."""

import signal
import socket
import sys
from pathlib import Path

import httpx2
import psutil
import psycopg
import pytest

from tests.servers import Stack, eventually
from vitrina.stack import ports, postgres, postgrest
from vitrina.stack.home import read_state
from vitrina.stack.programs import IS_ROOT

PROGRAMS = ("postgres", "postgrest", "worker", "nginx")


def is_healthy(stack):
    try:
        return httpx2.get(f"{stack.url}/healthz", trust_env=False).status_code == 200
    except httpx2.TransportError:
        return False


def descendants(stack):
    return psutil.Process(stack.process.pid).children(recursive=True)


def is_alive(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def query(stack, statement):
    with psycopg.connect(stack.dsn) as connection:
        cursor = connection.execute(statement)
        return cursor.fetchall() if cursor.description else None


def refusal(stack, *args, env=None):
    done = stack.cli(*args, env=env)
    assert done.returncode == 1, done.stdout + done.stderr
    assert "Traceback" not in done.stderr
    return " ".join(done.stderr.split())


@pytest.fixture(scope="module")
def up(tmp_path_factory):
    """Its home is awkward: long, oddly named, and below a folder that only we may enter."""
    parent = tmp_path_factory.mktemp("up") / ("Витрина 100% $HOME ;'\" #" + "x" * 120)
    parent.mkdir(mode=0o700)
    with Stack(parent / "my home") as stack:
        yield stack


def test_it_prints_its_address_once_it_serves(up):
    assert f"{up.url}/api/v1/restaurants" in up.output
    assert f"{up.url}/admin/" in up.output
    assert httpx2.get(f"{up.url}/api/v1/restaurants", trust_env=False).json() == []


def test_it_listens_on_loopback_only(up):
    sockets = [s for process in descendants(up) if is_alive(process) for s in listening(process)]
    assert {s.laddr.ip for s in sockets} == {"127.0.0.1"}


def listening(process):
    try:
        return [s for s in process.net_connections() if s.status == psutil.CONN_LISTEN]
    except psutil.NoSuchProcess:
        return []


@pytest.mark.parametrize("user", [postgres.OWNER, postgres.AUTHENTICATOR])
def test_the_database_needs_a_password(up, user):
    with pytest.raises(psycopg.OperationalError, match="password"):
        psycopg.connect(up.dsn, user=user, password="vitrina")


def test_only_the_owner_can_read_the_secrets(up):
    for name in (".", "vitrina.env", "stack.json", "nginx/nginx.conf", "run", "logs"):
        assert (up.home / name).stat().st_mode & 0o077 == 0, name
    assert up.home.parent.stat().st_mode & 0o077 == 0
    command_lines = str([p.info for p in psutil.process_iter(["cmdline"])])
    assert [name for name, value in up.saved.items() if value in command_lines] == []


def test_nothing_that_reads_requests_or_uploads_is_root(up):
    eventually(lambda: "worker started" in up.log("worker"))
    for name, account in {
        **dict.fromkeys(postgrest.NAMES, "vitrina-api"),
        "worker": "vitrina",
    }.items():
        process = psutil.Process(up.pid(name))
        assert 0 not in process.uids(), name
        assert process.username() == (account if IS_ROOT else psutil.Process().username())


def test_status_names_a_program_that_is_down(up):
    up.stop("postgrest")
    try:
        report = up.cli("status").stdout
    finally:
        up.start("postgrest")
    assert "postgrest: It is not running" in report
    assert f"site: {up.url}/healthz answers 503" in report
    eventually(lambda: is_healthy(up))


def test_metrics_answer_to_the_generated_token_alone(up):
    token = {"Authorization": f"Bearer {up.saved['VITRINA_METRICS_TOKEN']}"}
    with httpx2.Client(base_url=up.url, trust_env=False) as web:
        assert "vitrina_heartbeat_timestamp" in web.get("/metrics", headers=token).text
        assert web.get("/metrics").status_code == 401
        chosen = {"Accept-Profile": "api_service"}
        assert web.get("/api/v1/rpc/metrics", headers=chosen).status_code == 404


def test_no_internal_port_gives_metrics_without_the_token(up):
    internal = read_state(up.home, "up").ports
    asked = {"Accept-Profile": "api_service", "Host": "reads"}
    for name in (*postgrest.NAMES, "compressor"):
        for guess in ({}, {"X-Metrics-Token": "a guess"}):
            url = f"http://{ports.HOST}:{internal[name]}/rpc/metrics"
            assert httpx2.get(url, headers=asked | guess, trust_env=False).status_code == 401, name


@pytest.mark.parametrize("program", PROGRAMS)
def test_a_killed_program_comes_back(up, program):
    killed = up.pid(program)
    up.signal(program, signal.SIGKILL)
    eventually(lambda: up.pid(program) not in (0, killed))
    eventually(lambda: postgres.accepts(up.dsn) and is_healthy(up))


def test_a_killed_nginx_master_leaves_no_workers_on_the_port(up):
    [master] = eventually(lambda: psutil.Process(up.pid("nginx")).children())
    workers = eventually(master.children)
    master.kill()
    eventually(lambda: not any(map(is_alive, workers)) and is_healthy(up))


def test_the_workers_health_check_passes(up):
    check = Stack(up.home, vitrina=(sys.executable, "-m", "vitrina.stack.heartbeat"))
    eventually(lambda: check.cli().returncode == 0)


def test_a_second_stack_in_the_same_home_is_refused(up):
    assert "already running" in refusal(up, "up", "--port", ports.choose())
    assert is_healthy(up)


def test_a_chosen_port_is_not_chosen_again_before_its_server_starts():
    port = ports.choose()
    assert ports.refusal(port) is None
    assert ports.choose(preferred=port) != port


def test_a_busy_port_is_named(up, tmp_path):
    assert f"port {up.port}" in refusal(Stack(tmp_path / "home"), "up", "--port", up.port)


def test_a_missing_program_is_named(tmp_path):
    for program in Path("/usr/bin").iterdir():
        if program.name != "setpriv":
            (tmp_path / program.name).symlink_to(program)
    stack = Stack(tmp_path / "home", {"PATH": str(tmp_path)})
    assert "setpriv is missing" in refusal(stack, "up", "--port", stack.port)


def test_a_program_that_cannot_start_is_named_with_its_log(tmp_path):
    stack = Stack(tmp_path / "home", {"PGRST_DB_TX_END": "nonsense"})
    message = refusal(stack, "up", "--port", stack.port)
    assert "postgrest stopped while starting" in message
    assert "Invalid transaction termination" in message


@pytest.mark.deep
def test_a_second_home_keeps_its_own_data_however_it_is_stopped(up, tmp_path):
    stack = Stack(tmp_path / "home")
    with stack:
        first = stack.saved
        assert set(first.values()).isdisjoint(up.saved.values())
        query(stack, "create table public.kept as select 1")
        processes = descendants(stack)
        stack.process.send_signal(signal.SIGINT)
        assert stack.process.wait(120) == 0
        assert not any(map(is_alive, processes))

    assert "another VITRINA_HOME" in refusal(stack, "demo", "--port", stack.port)

    with stack:
        assert stack.saved == first
        processes = descendants(stack)
        stack.process.kill()
    eventually(lambda: not any(map(is_alive, processes)))

    database_port = int(psycopg.conninfo.conninfo_to_dict(stack.dsn)["port"])
    with socket.create_server((ports.HOST, database_port)), stack:
        assert query(stack, "select * from public.kept") == [(1,)]
        processes = descendants(stack)
    assert stack.process.returncode == 0
    assert not any(map(is_alive, processes))
    assert is_healthy(up)


def test_a_master_key_from_the_environment_is_never_written_and_stays_required(tmp_path):
    key = "a-master-key-that-must-stay-in-memory"
    with Stack(tmp_path / "home", {"VITRINA_MASTER_KEY": key}) as stack:
        [nginx] = psutil.Process(stack.pid("nginx")).children()
        assert key.encode() not in Path(f"/proc/{nginx.pid}/environ").read_bytes()
    files = [file for file in stack.home.rglob("*") if file.is_file()]
    assert [file for file in files if key.encode() in file.read_bytes()] == []
    assert "VITRINA_MASTER_KEY" in refusal(Stack(stack.home), "up", "--port", stack.port)
