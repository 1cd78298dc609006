"""Encrypted backups in a folder and in a bucket. pgTAP tests when they are due and expire."""

import os
import random
from contextlib import closing
from datetime import UTC, datetime, timedelta
from zipfile import ZipFile

import pyrage
import pytest
from pydantic import SecretStr

from tests.media.site import Minio
from tests.servers import Stack, eventually, running_stack
from tests.sync.chain import HTTP, MASTER_KEY, Database
from vitrina.backups import encryption, fetching, places
from vitrina.backups.places import Stored
from vitrina.errors import UserError
from vitrina.settings import Settings

KEY = encryption.new_key()
SETTINGS = Settings(backup_key=SecretStr(KEY))
OURS = encryption.fingerprint(SETTINGS)


def days_old(days, fingerprint=OURS):
    return Stored(datetime.now(UTC) - timedelta(days=days), fingerprint).name


@pytest.fixture
def state(site):
    yield lambda: site.db.rows("table platform.backup_health")[0]
    site.db.rows("delete from platform.backup_state")


@pytest.fixture(scope="module")
def s3(tmp_path_factory):
    """The settings that reach a MinIO with an empty bucket, `backups`."""
    with closing(Minio(tmp_path_factory.mktemp("minio"))) as minio:
        minio.start()
        env = {name.replace("_S3_", "_BACKUP_S3_"): text for name, text in minio.env.items()}
        bucket(env, "s3://backups").s3.create_bucket(Bucket="backups")
        yield env


def settings_of(env):
    given = {name.removeprefix("VITRINA_").lower(): text for name, text in env.items()}
    return Settings(**given, backup_key=KEY)


def bucket(env, address):
    return places.open_place(settings_of(env), address)


def test_a_backup_is_encrypted_recorded_and_expires_only_its_own_old_ones(site, state, tmp_path):
    env = {"VITRINA_BACKUP_TO": str(tmp_path), "VITRINA_BACKUP_KEY": KEY}
    kept = [days_old(1), days_old(20), days_old(90, "0" * 8), "vitrina-2020-01-01.zip", "notes"]
    for name in [*kept, days_old(30), ".vitrina-killed.part"]:
        (tmp_path / name).write_text("earlier")
        os.utime(tmp_path / name, (0, 0))

    refused = site.stack.cli("backup", env=env)
    assert "holds the backups of an earlier database" in refused.stderr
    assert "backups: No backup has succeeded yet. The last attempt failed" in site.cli("status")

    site.db.rows("update platform.backup_state set planned_at = now() - interval '1 year'")
    assert "deleted: 1" in site.cli("backup", env=env)
    assert (state()["error"], state()["is_overdue"]) == (None, False)
    new = tmp_path / state()["name"]
    assert sorted(tmp_path.iterdir()) == sorted([new, *(tmp_path / name for name in kept)])
    assert (new.stat().st_size, new.stat().st_mode & 0o777) == (state()["bytes"], 0o600)

    (tmp_path / "plain.zip").write_bytes(
        pyrage.decrypt(new.read_bytes(), [pyrage.x25519.Identity.from_str(KEY)])
    )
    assert (
        f"media/{site.original_key(site.picture_id)}" in ZipFile(tmp_path / "plain.zip").namelist()
    )
    assert f"{new} is whole" in site.cli("restore", tmp_path, "--check", env=env)


@pytest.fixture
def sealed(tmp_path):
    with (
        (tmp_path / "b.age").open("wb") as file,
        encryption.encrypting(SETTINGS, file.write) as stream,
    ):
        stream.write(bytes(200_000))
    return tmp_path / "b.age"


@pytest.mark.parametrize(
    ("key", "cause"),
    [
        (encryption.new_key(), "encrypted with another key"),
        (None, "is not set"),
        (KEY[:-1], "not an age key"),
        (str(encryption.public_key(SETTINGS)), "is a public key"),
    ],
    ids=["another", "none", "cut", "public"],
)
def test_a_wrong_key_is_refused(sealed, key, cause):
    with (
        pytest.raises(UserError, match=cause),
        fetching.plain_file(Settings(backup_key=key), str(sealed)),
    ):
        pass


@pytest.mark.parametrize("length", [30, 70_000, -1])
def test_an_encrypted_backup_that_is_cut_short_is_refused(sealed, length):
    sealed.write_bytes(sealed.read_bytes()[:length])
    with pytest.raises(UserError, match="cut short"), fetching.plain_file(SETTINGS, str(sealed)):
        pass


@pytest.mark.parametrize("size", [10, 2**20])
def test_a_write_that_fails_is_told_by_its_own_cause(size):
    def write(_):
        raise OSError(28, "No space left on device")

    with pytest.raises(OSError, match="No space"), encryption.encrypting(SETTINGS, write) as stream:
        stream.write(bytes(size))


def test_a_bucket_takes_a_stream_in_parts_and_keeps_nothing_of_a_failed_one(s3):
    place, data = (
        bucket(s3, "S3://backups/parts/"),
        random.Random(1).randbytes(places.PART_BYTES + 99_999),
    )
    with place.writing(days_old(1)) as write, encryption.encrypting(SETTINGS, write) as stream:
        stream.write(data)
    with pytest.raises(KeyboardInterrupt), place.writing(days_old(0)):
        raise KeyboardInterrupt

    assert len(places.list_backups(place)) == 1
    assert not place.s3.list_multipart_uploads(Bucket="backups").get("Uploads")
    with fetching.plain_file(settings_of(s3), place.address) as (file, _):
        assert file.read_bytes() == data
    with pytest.raises(UserError, match=r"Cannot use s3://absent.*NoSuchBucket"):
        bucket(s3, "s3://absent").sizes()


@pytest.mark.deep
def test_a_worker_backs_up_by_itself_and_two_keys_bring_it_back_from_the_bucket(s3, tmp_path):
    keys = {"VITRINA_BACKUP_KEY": KEY, "VITRINA_MASTER_KEY": MASTER_KEY, **s3}
    address = "s3://backups/chain"
    (tmp_path / "moved.txt").write_text("/old /new")
    with (
        running_stack(keys | {"VITRINA_BACKUP_TO": address}) as old,
        closing(Database(old.dsn)) as db,
    ):
        outcome = "select coalesce(error, name) from platform.backup_state"
        first = eventually(lambda: db.rows(outcome) and db.value(outcome), 180)
        assert places.NAME.fullmatch(first), first
        old.cli("config", "set", "site_name", "Saved")
        old.cli("redirects", tmp_path / "moved.txt")
        db.rows("select platform.request_backup(%s)", address)
        eventually(lambda: db.value(outcome) != first, 180)
        assert old.cli("backup", "--list").stdout.count(address) == 2
        token = {"Authorization": f"Bearer {old.saved['VITRINA_METRICS_TOKEN']}"}
        assert "\nvitrina_backup_overdue 0" in HTTP.get(f"{old.url}/metrics", headers=token).text

    new = Stack(tmp_path / "home", keys)
    refused = new.cli("restore", address, env={"VITRINA_BACKUP_KEY": encryption.new_key()})
    assert "encrypted with another key" in refused.stderr
    assert not new.home.exists()
    done = new.cli("restore", address)
    assert done.returncode == 0, done.stderr
    with new:
        assert HTTP.get(f"{new.url}/api/v1/site").json()["name"] == "Saved"
        assert HTTP.get(f"{new.url}/old").headers["Location"] == "/new"
