"""Stores an encrypted backup in its place, records how that went, and deletes expired ones."""

from vitrina.backups import archive, encryption, places, taking
from vitrina.backups.places import Place, Stored
from vitrina.database import sessions
from vitrina.database.queries import value
from vitrina.database.sessions import Session
from vitrina.errors import UserError
from vitrina.settings import Settings

ONE_AT_A_TIME = "select pg_advisory_lock(hashtextextended('vitrina backup', 0))"


def configured_place(settings: Settings) -> Place:
    if not settings.backup_place:
        raise UserError(
            "Name a file to write, or set VITRINA_BACKUP_TO to a folder or to s3://BUCKET/FOLDER."
        )
    return places.open_place(settings, settings.backup_place)


def store(settings: Settings, db: Session) -> tuple[str, list[str]]:
    """Returns the new backup's address, and the names of those that were deleted."""
    place = configured_place(settings)
    db.execute(ONE_AT_A_TIME)
    started_at = value(db, "select platform.start_backup(%s)", place.address)
    fingerprint = encryption.fingerprint(settings)
    new = Stored(started_at, fingerprint)
    earlier = [stored.taken_at for stored in _list_own(place, fingerprint)]
    db.execute("select platform.check_backup_place(%s, %s)", [place.address, earlier])
    place.delete_abandoned(fingerprint)

    with (
        place.writing(new.name) as write,
        encryption.encrypting(settings, write) as stream,
        archive.packing(stream) as backup,
    ):
        # Lost pictures must not cost the orders their backup.
        _, missing = taking.fill(settings, backup, skip_missing=True)

    shortcoming = _describe_loss(missing) if missing else None
    size = place.sizes().get(new.name)
    db.execute("select platform.finish_backup(%s, %s, %s)", [new.name, size, shortcoming])
    if shortcoming:
        raise UserError(shortcoming)
    return f"{place.address}/{new.name}", _delete_expired(db, place, fingerprint)


def record_failure(settings: Settings, cause: str) -> None:
    """On a new connection, since the loss of the first may be the failure."""
    with sessions.connect(settings) as db:
        db.execute("select platform.fail_backup(%s)", [cause])


def _list_own(place: Place, fingerprint: str) -> list[Stored]:
    return [stored for stored in places.list_backups(place) if stored.fingerprint == fingerprint]


def _describe_loss(missing: list[str]) -> str:
    return (
        f"The backup is stored without {len(missing)} of the media's files, which storage lacks, "
        f"such as {missing[0]}. Put them back or delete their pictures. Until then no earlier "
        "backup is deleted."
    )


def _delete_expired(db: Session, place: Place, fingerprint: str) -> list[str]:
    names = {stored.taken_at: stored.name for stored in _list_own(place, fingerprint)}
    expired = [names[at] for at in value(db, "select platform.find_expired_backups(%s)", [*names])]
    try:
        for name in expired:
            place.delete(name)
    except UserError as error:
        raise UserError(
            f"The backup is stored, but expired ones are not deleted. {error}"
        ) from None
    return expired
