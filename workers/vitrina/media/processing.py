"""Handles one message of the images queue."""

import os
from functools import cache
from typing import Any

from psycopg import OperationalError
from psycopg.types.json import Jsonb
from tenacity import Retrying, retry_if_exception_type, wait_fixed

from vitrina import settings
from vitrina.database import sessions
from vitrina.database.sessions import Session
from vitrina.media import pictures, videos
from vitrina.media.errors import RefusedError, StorageError
from vitrina.media.storage import Bucket, Folder, open_storage

READERS = {"image": pictures.read, "video": videos.read}


@cache
def start() -> tuple[settings.Settings, Folder | Bucket]:
    # Pictures can wait, and stop lists cannot.
    os.nice(10)
    config = settings.load()
    return config, open_storage(config)


def connect(config: settings.Settings) -> Session:
    """Waits for as long as the worker lives, so that a full database costs a file no attempt."""
    worker = os.getppid()
    return Retrying(
        retry=retry_if_exception_type(OperationalError),
        wait=wait_fixed(0.5),
        stop=lambda _: os.getppid() != worker,
        reraise=True,
    )(sessions.connect, config, "system")


def handle(message_id: int, message: dict[str, Any]) -> None:
    config, storage = start()
    with connect(config) as db:
        try:
            if "collect" in message:
                collect(db, storage, message_id)
            else:
                process(db, storage, message_id, message["file_id"], message.get("presets"))
        except RefusedError as error:
            refusal = [message_id, message["file_id"], error.code, Jsonb(error.sentence)]
            db.execute("select media.refuse_file(%s, %s, %s, %s)", refusal)
        except StorageError as error:
            delay = [message_id, Jsonb(message), Jsonb(error.sentence)]
            db.execute("select media.postpone(%s, %s, %s)", delay)


def process(
    db: Session, storage: Folder | Bucket, message_id: int, file_id: int, presets: list[str] | None
) -> None:
    query = "select * from media.start_file(%s, %s)"
    file = db.execute(query, [message_id, file_id], binary=True).fetchone()
    if file is None:
        return
    data = file["bytes"] or storage.get(file["storage_key"])
    picture = READERS[file["kind"]](data, file["max_pixels"])

    if file["must_strip"]:
        data = videos.strip(data, picture.mime)
    if file["bytes"] or file["must_strip"]:
        query = "select media.original_key(%s, %s) as key"
        if key := db.execute(query, [file_id, picture.mime]).fetchall()[0]["key"]:
            storage.put(key, data, picture.mime)
        width, height = picture.size
        facts = {"mime": picture.mime, "width": width, "height": height, "color": picture.color()}
        db.execute("select media.record_original(%s, %s, %s)", [file_id, key, Jsonb(facts)])
    if file["must_strip"]:
        db.execute("select media.record_stripped(%s)", [file_id])

    # Presets that come to the same cut, such as card@2x and detail, share their files.
    stored: dict[str, list[dict[str, Any]]] = {}
    query = "select * from media.claim_renditions(%s, %s)"
    for wanted in db.execute(query, [file_id, presets]).fetchall():
        if wanted["recipe"] not in stored:
            image = picture.cut(tuple(wanted["box"]), (wanted["width"], wanted["height"]))
            for output in wanted["outputs"]:
                encoded = pictures.encode(image, output["format"])
                storage.put(output["key"], encoded, output["mime"])
                output["size_bytes"] = len(encoded)
            stored[wanted["recipe"]] = wanted["outputs"]
        made = [file_id, wanted["preset"], wanted["recipe"], Jsonb(stored[wanted["recipe"]])]
        db.execute("select media.record_rendition(%s, %s, %s, %s)", made)
    db.execute("select media.finish_file(%s, %s)", [message_id, file_id])


def collect(db: Session, storage: Folder | Bucket, message_id: int) -> None:
    for garbage in db.execute("table media.garbage").fetchall():
        # The row stays locked until the object is gone, so nothing writes that key meanwhile.
        with db.transaction():
            if db.execute("delete from media.garbage where key = %(key)s", garbage).rowcount:
                storage.delete(garbage["key"])
    db.execute("select pgmq.delete('images', %s::bigint)", [message_id])
