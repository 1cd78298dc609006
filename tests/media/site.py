"""A running stack as an editor and a visitor use it, and a MinIO to keep its pictures."""

import os
import secrets
import subprocess
from contextlib import closing, contextmanager, suppress
from io import BytesIO
from pathlib import Path

import httpx2
import psycopg
from PIL import Image

from tests.access.people import PASSWORD, Person, result
from tests.servers import conda_package, eventually, running_stack
from tests.sync.chain import HTTP, MASTER_KEY, Database
from vitrina.stack import ports
from vitrina.stack.programs import dies_with_parent

FORMATS = ("avif", "jpeg", "webp")


class Minio:
    def __init__(self, folder):
        self.folder, self.url = folder, f"http://127.0.0.1:{ports.choose()}"
        self.env = {
            "VITRINA_S3_ENDPOINT": self.url,
            "VITRINA_S3_BUCKET": "pictures",
            "VITRINA_S3_ACCESS_KEY": "tests",
            "VITRINA_S3_SECRET_KEY": secrets.token_hex(16),
        }

    def start(self):
        program = conda_package("minio-server") / "bin/minio"
        address = self.url.removeprefix("http://")
        env = {
            "HOME": str(self.folder),
            "PATH": "/usr/bin:/bin",
            "MINIO_ROOT_USER": self.env["VITRINA_S3_ACCESS_KEY"],
            "MINIO_ROOT_PASSWORD": self.env["VITRINA_S3_SECRET_KEY"],
            "MINIO_BROWSER": "off",
            # Or it would ask its maker for a newer version.
            "MINIO_UPDATE": "off",
        }
        command = [program, "server", "--quiet", "--address", address, self.folder / "data"]
        self.process = subprocess.Popen([*dies_with_parent(), *command], env=env)
        eventually(self.is_ready)

    def is_ready(self):
        assert self.process.poll() is None, "MinIO did not start"
        with suppress(httpx2.TransportError):
            return HTTP.get(f"{self.url}/minio/health/cluster").is_success

    def close(self):
        self.process.kill()
        self.process.wait()


class Site:
    def __init__(self, stack, db, minio):
        self.stack, self.db, self.minio = stack, db, minio
        self.admin = Person(stack.url, "admin", "editor@example.com")
        self.cli("admin", "create", self.admin.email, env={"VITRINA_ADMIN_PASSWORD": PASSWORD})
        self.admin.sign_in()
        self.idle()
        if minio:
            self.cli("images", "prepare-bucket")

    def cli(self, *arguments, env=None):
        done = self.stack.cli(*arguments, env=env)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def post(self, data, kind="image", **options):
        return self.admin.request("POST", f"rpc/upload_{kind}", content=data, **options)

    def send(self, data, kind="image", **options):
        return result(self.post(data, kind, **options))["id"]

    def file(self, file_id):
        return self.admin.row("media", id=file_id)

    def finished(self, file_id):
        def check():
            file = self.file(file_id)
            return file["state"] in ("READY", "REFUSED") and not file["is_rendering"] and file

        return eventually(check)

    def upload(self, data, kind="image", **options):
        return self.finished(self.send(data, kind, **options))

    def ready(self, data, kind="image"):
        file = self.upload(data, kind)
        assert file["state"] == "READY", file
        return file["id"]

    def get(self, path, **headers):
        return HTTP.get(self.stack.url + path, headers=headers)

    def urls(self, file_id, **only):
        return {row["url"] for row in self.admin.rows("renditions", file_id=file_id, **only)}

    def renditions(self, file_id, **only):
        """Each as nginx serves it: (its row, with `bytes` added, and its picture)."""
        rows = self.admin.rows("renditions", file_id=file_id, **only)
        assert rows
        for row in rows:
            reply = self.get(row["url"]).raise_for_status()
            image = Image.open(BytesIO(reply.content))
            assert reply.headers["Content-Type"] == f"image/{row['format']}"
            assert image.format.lower() == row["format"]
            assert (*image.size, len(reply.content)) == (
                row["width"],
                row["height"],
                row["size_bytes"],
            )
            yield row | {"bytes": reply.content}, image

    def presets(self):
        """By name, each as `save_preset` takes it."""
        fields = "name,width,height,fit,min_width,min_height"
        return {row["name"]: row for row in result(self.admin.get("presets", select=fields))}

    def original_key(self, file_id):
        return self.db.value("select storage_key from media.file where id = %s", file_id)

    def is_stored(self, key):
        if self.minio:
            return (self.minio.folder / "data/pictures" / key).exists()
        return (self.stack.home / "media" / key).exists()

    def idle(self):
        eventually(lambda: not self.db.rows("table pgmq.q_images"))

    def hurry(self):
        """Skips the wait before the next attempt."""
        self.db.rows("update pgmq.q_images set vt = now()")

    @contextmanager
    def setting(self, key, value):
        before = self.db.value("select platform.setting_value(%s)", key)
        self.db.rows("select platform.set_setting(%s, %s)", key, value)
        try:
            yield
        finally:
            self.db.rows("select platform.set_setting(%s, %s)", key, before)

    @contextmanager
    def blocked(self):
        """Holds image work just before it writes to storage. Yields a wait for it to get there."""
        self.idle()
        waiting = (
            "select from pg_locks where relation = 'media.stored_object'::regclass and not granted"
        )
        with psycopg.connect(self.stack.dsn) as holder:
            holder.execute("lock media.stored_object")
            yield lambda: eventually(lambda: self.db.value(f"select exists ({waiting})"))

    @contextmanager
    def outage(self, at_once=False):
        if not at_once:
            self.idle()
        originals = self.stack.home / "media/originals"
        if self.minio:
            self.minio.close()
        else:
            originals.mkdir(exist_ok=True)
            os.chown(originals, originals.parent.stat().st_uid, -1)
            originals.rename(originals.with_name("away"))
            originals.touch()
        try:
            yield
        finally:
            if self.minio:
                self.minio.start()
            else:
                originals.unlink()
                originals.with_name("away").rename(originals)

    def child(self):
        """The id of the worker's child process."""
        tasks = Path(f"/proc/{self.stack.pid('worker')}/task")
        [pid] = [pid for task in tasks.glob("*/children") for pid in task.read_text().split()]
        return int(pid)


@contextmanager
def running_site(env, minio=None, parent=None):
    own = {"VITRINA_MASTER_KEY": MASTER_KEY, "VITRINA_WORKER_LEASE": "4", "no_proxy": "127.0.0.1"}
    with (
        running_stack(own | env | (minio.env if minio else {}), parent=parent) as stack,
        closing(Database(stack.dsn)) as db,
    ):
        yield Site(stack, db, minio)
