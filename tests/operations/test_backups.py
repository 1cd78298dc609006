import os
import re
import subprocess
from contextlib import closing
from types import SimpleNamespace
from zipfile import ZipFile

import pytest
from pydantic import SecretStr

from tests.media import drawn
from tests.media.site import Minio, Site
from tests.operations.load import under_load
from tests.orders.guests import CREATE, Guest, cake
from tests.schema_dump import pg_dump
from tests.servers import VITRINA, Stack, eventually, running_stack
from tests.sync.chain import HTTP, MASTER_KEY, Database
from vitrina.backups import archive, restoring, taking
from vitrina.database import sessions
from vitrina.database.migrate import migrate
from vitrina.errors import UserError
from vitrina.settings import Settings
from vitrina.stack import offline
from vitrina.stack.programs import dies_with_parent

KEY = {"VITRINA_MASTER_KEY": MASTER_KEY}
OTHER_KEY = {"VITRINA_MASTER_KEY": "another " * 5}
QUEUED = "select * from pgmq.q_events where vt > now() + interval '8 days' order by msg_id"
NEXT_NUMBER = "select nextval(pg_get_serial_sequence('ordering.order', 'id'))"
REVISIONS = "select revision from storefront.menu_snapshot"
SCHEDULE = "select jobname, schedule, command, active from cron.job order by 1"


def served(url, paths):
    """Without a menu's revision, which a restore moves on."""
    replies = {path: HTTP.get(url + path).raise_for_status() for path in paths}
    return {
        path: (re.sub(rb'^{"revision": \d+', b"", r.content), r.headers["Content-Type"])
        for path, r in replies.items()
    }


def schema(dsn):
    """With grants. A definition that has been through a dump is bracketed differently."""
    return re.sub(r"[() ]", "", pg_dump(dsn)).splitlines()


def refusal(stack, *arguments, env=None):
    done = stack.cli(*arguments, env=env)
    assert (done.returncode, "Traceback" in done.stderr) == (1, False), done.stderr
    return done.stderr


def settings(home, dsn, key=MASTER_KEY):
    return Settings(home=home, database_url=SecretStr(dsn), master_key=SecretStr(key))


def rewritten(source, target, change):
    with ZipFile(source) as original, ZipFile(target, "w") as copy:
        for name in original.namelist():
            if (data := change(name, original.read(name))) is not None:
                copy.writestr(name, data)
    return target


@pytest.fixture(scope="module")
def taken(site, chain, iiko, tmp_path_factory):
    """A backup in which an order and a login code wait, though both went out just after it."""
    folder, db = tmp_path_factory.mktemp("backups"), site.db
    (folder / "moved.txt").write_text("/old /new")
    site.cli("redirects", folder / "moved.txt")
    db.rows("select cron.schedule('own', '5 4 * * *', 'select 1')")
    eventually(lambda: db.value("select platform.has_provider('SMS')"))
    guest = Guest(site.stack.url, iiko.url, "+79125550001")
    db.settle()

    site.stack.stop("worker")
    db.rows("select platform.publish('upgraded', not_before => now() + interval '9 days')")
    order = guest.order(chain.slug, cake(chain))
    guest.call("request_code", phone="+79125550002")
    paths = [*site.urls(site.picture_id), *(f"/api/v1/menu?restaurant={s}" for s in chain.slugs)]
    site.cli("backup", folder / "backup.zip")
    state = SimpleNamespace(
        file=folder / "backup.zip",
        served=served(site.stack.url, paths),
        queued=db.rows(QUEUED),
        schedule=db.rows(SCHEDULE),
    )
    db.rows("delete from pgmq.q_events where vt > now() + interval '8 days'")
    site.stack.start("worker")
    eventually(lambda: guest.row("orders", id=order["id"])["status"] != "SENDING")
    eventually(lambda: len(texts(iiko)) == 2)
    return state


def texts(iiko):
    return HTTP.post(f"{iiko.url}/control/messages", json={}).json()["SMS"]


def test_an_empty_machine_gets_everything_back_and_repeats_nothing(
    site, chain, iiko, env, taken, tmp_path
):
    assert taken.file.stat().st_mode & 0o777 == 0o600
    with ZipFile(taken.file) as backup:
        assert MASTER_KEY.encode() not in backup.read("database.sql") + backup.read("manifest.json")
    stack = Stack(tmp_path / "home", env | KEY)
    assert "master key differs" in refusal(stack, "restore", taken.file, env=OTHER_KEY)
    assert not (stack.home / "media").exists()
    done = stack.cli("restore", taken.file)
    assert done.returncode == 0, done.stderr

    with stack, closing(Database(stack.dsn)) as db:
        assert served(stack.url, taken.served) == taken.served
        assert HTTP.get(f"{stack.url}/old").headers["Location"] == "/new"
        assert taken.queued
        assert len(taken.schedule) == 3
        assert (db.rows(QUEUED), db.rows(SCHEDULE)) == (taken.queued, taken.schedule)
        assert schema(stack.dsn) == schema(site.stack.dsn)
        roles = "select rolname, rolcanlogin, rolinherit, rolconfig from pg_roles order by 1"
        assert db.rows(roles) == site.db.rows(roles)

        eventually(lambda: db.value('select kitchen_status from ordering."order"'))
        assert db.value('select failure_code from ordering."order"') is None
        assert len(chain.iiko.calls(CREATE)) == 1
        db.settle()
        eventually(lambda: not db.rows("table pgmq.q_messages"))
        assert len(texts(iiko)) == 2

        lost_number = site.db.value(NEXT_NUMBER)
        assert db.value(NEXT_NUMBER) > lost_number
        assert min(db.column(REVISIONS)) > max(site.db.column(REVISIONS))

        assert "never overwrites" in refusal(stack, "restore", taken.file)
        assert served(stack.url, taken.served) == taken.served


@pytest.mark.deep
def test_a_running_empty_stack_with_a_bucket_takes_it_and_a_worker_elsewhere_serves_it(
    chain, env, taken, tmp_path
):
    with closing(Minio(tmp_path)) as minio:
        minio.start()
        with running_stack(env | KEY | minio.env) as stack, closing(Database(stack.dsn)) as db:
            done = stack.cli("restore", taken.file)
            assert done.returncode == 0, done.stderr
            menu = f"{stack.url}/api/v1/menu?restaurant={chain.slug}"
            eventually(lambda: HTTP.get(menu).is_success)
            assert served(stack.url, taken.served) == taken.served

            assert stack.cli("backup", tmp_path / "again.zip").returncode == 0
            with ZipFile(taken.file) as first, ZipFile(tmp_path / "again.zip") as second:
                media = [name for name in first.namelist() if name.startswith("media/")]
                assert [second.read(n) for n in media] == [first.read(n) for n in media]

            stack.stop("worker")
            db.rows("update iam.admin_user set email = 'earlier@example.com'")
            elsewhere = {"VITRINA_HOME": str(tmp_path / "host"), "VITRINA_DATABASE_URL": stack.dsn}
            command = [*dies_with_parent(), *VITRINA, "worker"]
            with subprocess.Popen(command, env=stack.env | elsewhere) as worker:
                try:
                    restored = Site(stack, db, minio)
                    assert list(restored.renditions(restored.ready(drawn.photo(32, 32))))
                    before = HTTP.get(menu).json()["revision"]
                    chain.iiko.reprice("Чизкейк", 777)
                    restored.cli("sync")
                    eventually(lambda: HTTP.get(menu).json()["revision"] > before)
                    assert '"price":77700' in HTTP.get(menu).text.replace(" ", "")
                finally:
                    worker.terminate()
            assert not (tmp_path / "host").exists()


@pytest.mark.deep
def test_a_busy_moments_backup_is_whole_restores_without_its_key_and_upgrades(
    site, chain, tmp_path
):
    with under_load(site, chain) as load:
        site.cli("backup", tmp_path / "busy.zip")
    stack = Stack(tmp_path / "home", OTHER_KEY)
    done = stack.cli("restore", tmp_path / "busy.zip", "--without-secrets")
    assert done.returncode == 0, done.stderr

    with (
        offline.database(stack.home) as dsn,
        sessions.connect(settings(stack.home, dsn, OTHER_KEY["VITRINA_MASTER_KEY"])) as db,
    ):
        query = """
            select p.subtitle, p.version, (
                select a.diff #>> '{subtitle,after}' from platform.audit_log a
                where a.diff ? 'subtitle' order by a.id desc limit 1
            ) as audited from catalog.product p where p.id = %s
        """
        row = db.execute(query, [load.product["id"]]).fetchone()
        assert row["subtitle"] == row["audited"] == f"Edit {row['version'] - 1}"
        db.execute("select platform.check_master_key()")
        db.execute("update migration.checksum set sha256 = 'older' where source = 'functions'")
        assert migrate(dsn) is True
        query = "select platform.decrypt(api_key) as key from franchise.iiko_connection"
        assert db.execute(query).fetchone()["key"] != chain.key


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: b"",
        lambda data: data[: len(data) // 2],
        lambda data: data[:-10],
        lambda data: data[:5000] + bytes(100) + data[5100:],
        lambda data: drawn.photo(50, 50),
    ],
    ids=["empty", "half", "end", "hole", "picture"],
)
def test_a_damaged_file_is_refused(taken, tmp_path, spoil):
    (tmp_path / "bad.zip").write_bytes(spoil(taken.file.read_bytes()))
    with pytest.raises(UserError, match="damaged"):
        archive.verify(tmp_path / "bad.zip")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda name, data: None if name == "manifest.json" else data, "not a backup"),
        (lambda name, data: None if "originals" in name else data, "damaged at media/originals"),
        (lambda name, data: data.replace(b'"originals/', b'"originals/../../'), "not a backup"),
    ],
)
def test_a_foreign_archive_is_refused(taken, tmp_path, change, cause):
    with pytest.raises(UserError, match=cause):
        archive.verify(rewritten(taken.file, tmp_path / "bad.zip", change))


def test_a_restore_that_fails_midway_leaves_nothing(taken, tmp_path, empty_database):
    """The name of a schema is taken, which shows only once the dump is loading."""
    with closing(Database(empty_database)) as db:
        db.rows("create schema storefront")
    before, manifest = pg_dump(empty_database), archive.verify(taken.file)
    survivor, *_ = manifest.media_types
    with ZipFile(taken.file) as backup:
        backup.extract(f"media/{survivor}", tmp_path)
    with pytest.raises(UserError, match='"storefront" already exists'):
        restoring.restore(settings(tmp_path, empty_database), taken.file, manifest, False)
    assert pg_dump(empty_database) == before
    assert [f for f in tmp_path.rglob("*") if f.is_file()] == [tmp_path / "media" / survivor]


def test_a_newer_versions_backup_is_refused(taken, tmp_path, empty_database):
    manifest = archive.verify(taken.file)
    manifest.checksums["9999_future.sql"] = ""
    with pytest.raises(UserError, match=r"9999_future.*newer version"):
        restoring.restore(settings(tmp_path, empty_database), taken.file, manifest, False)


def test_a_backup_goes_through_a_link_and_never_replaces_a_pipe_or_device(tmp_path):
    (tmp_path / "latest.zip").symlink_to("monday.zip")
    with archive.writing(tmp_path / "latest.zip") as backup:
        backup.writestr("name", "")
    assert ZipFile(tmp_path / "monday.zip").namelist() == ["name"]

    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(UserError, match="not a regular file"), archive.writing(tmp_path / "pipe"):
        pass


def test_a_backup_that_lacks_pictures_leaves_the_last_one_alone(site, tmp_path):
    file = tmp_path / "backup.zip"
    file.write_text("yesterday's")
    with pytest.raises(UserError, match="Storage lacks"):
        taking.take(settings(tmp_path, site.stack.dsn), file, skip_missing=False)
    assert [f.read_text() for f in tmp_path.iterdir()] == ["yesterday's"]

    _, missing = taking.take(settings(tmp_path, site.stack.dsn), file, skip_missing=True)
    assert site.original_key(site.picture_id) in missing
    assert archive.verify(file).media_types == {}
