"""Commands for pictures and where they are stored."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import psycopg
import typer
from rich.progress import track

from vitrina import settings
from vitrina.cli import picture_copies, waiting
from vitrina.cli.output import err, in_plain_words, say, table
from vitrina.cli.reasons import InFull
from vitrina.database import sessions
from vitrina.database.jsonb import to_jsonb
from vitrina.database.queries import one_row, value
from vitrina.database.sessions import Session
from vitrina.errors import UserError
from vitrina.media.errors import StorageError

images = typer.Typer(
    help="Add pictures, copy iiko's, or prepare their storage.", no_args_is_help=True
)

CLUTTER = ("thumbs.db", "desktop.ini", "__macosx", "icon\r")


@images.command()
def add(
    folder: Annotated[
        Path, typer.Argument(exists=True, file_okay=False, help="Its subfolders are read too.")
    ],
) -> None:
    """Upload pictures, and attach each to the product whose SKU, slug or name it bears."""
    paths = sorted(files_in(folder))
    if not paths:
        raise UserError(f"There are no files in {folder}.")
    uploaded: dict[Path, int] = {}
    left: dict[Path, str] = {}
    with sessions.connect() as db:
        for path in track(paths, "Uploading", console=err, transient=True):
            try:
                db.execute("select media.require_size(%s)", [path.stat().st_size])
                query = "select media.receive_upload(%b, 'image', %s)"
                uploaded[path] = value(db, query, path.read_bytes(), name_of(path.name))
            except (OSError, psycopg.Error) as error:
                left[path] = explain(error)
        wait_for_renditions(db, list(uploaded.values()))

        names = {path: name_of(str(path.relative_to(folder))) for path in paths}
        files = [
            {"path": names[path], "id": uploaded.get(path), "problem": left.get(path)}
            for path in paths
        ]
        query = "select * from catalog.attach_pictures_by_name(%s)"
        results = db.execute(query, [to_jsonb(files)]).fetchall()
        attached = [[r["path"], r["product"], r["role"]] for r in results if not r["problem"]]
        if attached:
            table(["File", "Product", "Role"], sorted(attached, key=lambda row: row[1]))
        say(f"Attached {len(attached)} of {len(paths)} files.")
        if refused := [[r["path"], r["problem"]] for r in results if r["problem"]]:
            table(["Not attached", "Why"], refused)
        waiting.for_storefront(db)


def files_in(path: Path, above: tuple[Path, ...] = ()) -> Iterator[Path]:
    """Follows links. What cannot be opened is yielded too, so that reading it reports why."""
    try:
        if not path.is_dir():
            if path.is_file() or not path.exists():
                yield path
            return
        real, children = path.resolve(), list(path.iterdir())
    except OSError:
        yield path
        return
    # A link back up would go round for ever.
    if any(parent.is_relative_to(real) for parent in above):
        return
    for child in children:
        if not child.name.startswith(".") and child.name.lower() not in CLUTTER:
            yield from files_in(child, (*above, real))


def name_of(name: str) -> str:
    """An archive from Windows can leave names that are not UTF-8."""
    return name.encode(errors="replace").decode()


def explain(error: Exception) -> str:
    if isinstance(error, OSError):
        return f"It cannot be read: {error.strerror}."
    if not str(getattr(error, "sqlstate", "")).startswith("PT"):
        raise error
    return str(in_plain_words(error))


def wait_for_renditions(db: Session, file_ids: list[int]) -> None:
    query = """
        select count(*) filter (where state in ('READY', 'REFUSED')) as done, count(*) as total,
            min(platform.say(error)) filter (where error_code = 'STORAGE_UNAVAILABLE') as outage
        from media.file where id = any(%s)
    """
    advice = "The uploads are kept. Run this again to attach them."
    waiting.for_pictures(db, "Rendering", advice, query, file_ids)


@images.command()
def copy(in_full: InFull = False) -> None:
    """Copy iiko's pictures for the products and options that have none, retrying failed ones."""
    with sessions.connect() as db:
        started = one_row(db, "select now(), * from catalog.copy_iiko_pictures()")
        if not started["products"] and not started["options"]:
            say("iiko has no further picture for a product or option that lacks one.")
        picture_copies.wait(db)
        picture_copies.report(db, started["now"], in_full)
        waiting.for_storefront(db)


@images.command("prepare-bucket")
def prepare_bucket() -> None:
    """Make VITRINA_S3_BUCKET if it is new, and let anyone read what is under public/."""
    # Imported here, as boto3 would slow every other command.
    from vitrina.cli.bucket_check import check
    from vitrina.media.storage import Bucket

    config = settings.load()
    if not config.s3_bucket:
        raise UserError("Set VITRINA_S3_BUCKET, VITRINA_S3_ENDPOINT and the two keys first.")
    try:
        bucket = Bucket(config, config.s3_bucket)
        bucket.prepare()
        check(bucket)
    except StorageError as error:
        raise UserError(f"The bucket was not prepared: {error.__cause__}") from error
    say(f"{config.s3_bucket} is ready.")
