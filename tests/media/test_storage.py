"""What is served, what is kept through failures, and what is collected."""

import os
import signal

import psycopg
import pytest

from tests.access.people import error
from tests.media.drawn import photo
from tests.servers import eventually
from tests.sync.chain import HTTP


def test_a_rendition_is_immutable_and_a_miss_is_not(either):
    url = min(either.urls(either.ready(photo(64, 64))))
    headers = either.get(url).headers
    assert headers["Cache-Control"] == "public, max-age=31536000, immutable"
    assert headers["X-Content-Type-Options"] == "nosniff"
    assert headers["Access-Control-Allow-Origin"] == "*"
    assert either.get(url, **{"If-None-Match": headers["ETag"]}).status_code == 304
    assert either.get(url + "?v=2").is_success
    missing = either.get(f"/media/{'0' * 24}.jpg")
    assert error(missing)[0] == 404
    assert "Cache-Control" not in missing.headers
    assert error(HTTP.post(either.stack.url + url))[0] == 405


def test_an_original_is_not_served(either):
    file_id = either.ready(photo(64, 64))
    key = either.original_key(file_id)
    assert either.is_stored(key)
    assert either.file(file_id)["video_url"] is None
    digest = key.removeprefix("originals/")
    for path in (key, digest, f"{digest[:24]}.jpg", f"..%2F{key}", ""):
        assert either.get(f"/media/{path}").status_code == 404


def test_the_bucket_lets_anyone_read_renditions_and_nothing_else(s3_site):
    file_id = s3_site.ready(photo(64, 64))
    bucket = f"{s3_site.minio.url}/pictures"
    rendition = HTTP.get(min(s3_site.urls(file_id)).replace("/media", f"{bucket}/public"))
    assert "immutable" in rendition.raise_for_status().headers["Cache-Control"]
    assert HTTP.get(f"{bucket}/{s3_site.original_key(file_id)}").status_code == 403
    assert HTTP.get(bucket).status_code == 403


def test_a_bucket_with_no_endpoint_is_refused_before_anything_is_called(site):
    done = site.stack.cli("status", env={"VITRINA_S3_BUCKET": "pictures"})
    assert (done.returncode, "VITRINA_S3_ENDPOINT" in done.stderr) == (1, True)


def test_a_storage_outage_however_long_loses_no_upload(either):
    with either.outage():
        file_id = either.send(photo(64, 64))
        waiting = "select msg_id from pgmq.q_images where read_ct = 0 and vt > now()"
        # More attempts than any other message gets.
        for _ in range(1 if either.minio else 6):
            eventually(lambda: either.db.rows(waiting))
            either.hurry()
        eventually(lambda: either.db.rows(waiting))
        file = either.file(file_id)
        assert (file["state"], file["error_code"]) == ("PENDING", "STORAGE_UNAVAILABLE")
    either.hurry()
    assert either.finished(file_id)["error"] is None
    assert list(either.renditions(file_id))


def test_a_database_that_takes_no_more_connections_loses_no_upload(site):
    def refusals():
        site.db.rows("update pgmq.q_images set vt = now() where headers ? 'error'")
        return site.stack.log("postgres").count("not currently accepting connections")

    site.ready(photo(64, 64))
    with psycopg.connect(site.stack.dsn, dbname="postgres", autocommit=True) as server:
        server.execute("alter database vitrina allow_connections false")
        try:
            file_id = site.db.value("select media.receive_upload(%s, 'image', null)", photo(64, 64))
            eventually(lambda: refusals() > 7 or not site.db.rows("table pgmq.q_images"))
        finally:
            server.execute("alter database vitrina allow_connections true")
    assert site.finished(file_id)["state"] == "READY"
    assert site.db.rows("table platform.set_aside_message") == []


@pytest.mark.parametrize("with_worker", [False, True], ids=["child", "worker and child"])
def test_a_killed_process_loses_no_upload(site, with_worker):
    with site.blocked() as wait:
        file_id = site.send(photo(64, 64))
        wait()
        child = site.child()
        if with_worker:
            site.stack.signal("worker", signal.SIGKILL)
        os.kill(child, signal.SIGKILL)
    assert site.finished(file_id)["state"] == "READY"
    assert list(site.renditions(file_id))


def test_a_stop_goes_through_while_image_work_is_blocked(site, chain):

    with site.setting("require_image", "false"):
        site.db.rows(
            "select catalog.set_product_status(array[id], 'PUBLISHED') from catalog.product"
            " where slug = 'chizkeyk' and status = 'DRAFT'"
        )
    chain.shows(available=True)
    with site.blocked() as wait:
        file_id = site.send(photo(64, 64))
        wait()
        chain.iiko.stop(chain.organization, "Чизкейк", notify=False)
        chain.ask("STOP_LIST")
        chain.shows(available=False)
        assert site.file(file_id)["state"] == "PENDING"


def test_unreferenced_objects_are_collected_only_after_the_delay(either):
    def prune(days_later):
        either.db.rows(
            "update media.stored_object"
            " set unreferenced_since = unreferenced_since - make_interval(days => %s)",
            days_later,
        )
        either.db.rows("select platform.broadcast('prune')")
        either.db.settle()
        either.idle()

    kept, deleted = either.ready(photo(300, 200)), either.ready(photo(64, 64))
    urls = either.urls(deleted) | either.urls(kept, preset="thumb")
    original = either.original_key(deleted)
    either.admin.call("delete_media", file_id=deleted)
    either.admin.call("update_media", file_id=kept, changes={"focal_x": 0})
    either.finished(kept)

    prune(0)
    prune(6)
    assert either.is_stored(original)
    assert {either.get(url).status_code for url in urls} == {200}
    prune(2)
    assert not either.is_stored(original)
    assert {either.get(url).status_code for url in urls} == {404}
    assert list(either.renditions(kept))
    assert either.is_stored(either.original_key(kept))
