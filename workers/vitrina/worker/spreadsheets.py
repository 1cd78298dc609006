"""Reads the files that staff upload, and writes those that they ask for."""

import orjson
from anyio import to_process
from asyncpg import Pool
from pgmq.messages import Message

from vitrina.database.jsonb import to_jsonb

# The cells, the file or the error, as platform.finish_spreadsheet takes them.
Outcome = tuple[str | None, bytes | None, str | None]

# More would not be judged within a request's time.
MAX_GUESTS = 50_000


async def run(pool: Pool, _: str, message: Message) -> None:
    ids = message.msg_id, message.message["spreadsheet_id"]
    task = await pool.fetchrow("select * from platform.start_spreadsheet($1, $2)", *ids)
    if task is None:
        return
    # In a child process, so that no stop or order waits while it computes.
    outcome = await to_process.run_sync(convert, *task.values(), cancellable=True)
    await pool.execute("select platform.finish_spreadsheet($1, $2, $3, $4, $5)", *ids, *outcome)


def convert(purpose: str, name: str, data: bytes, cells: str) -> Outcome:
    from vitrina.spreadsheets import catalog_file, guest_file, reading, writing

    if purpose.endswith("_EXPORT"):
        return None, writing.write(orjson.loads(cells)), None
    file = reading.SavedFile(name, data)
    try:
        if purpose == "GUEST_IMPORT":
            return to_jsonb(vars(guest_file.parse(file, MAX_GUESTS))), None, None
        return to_jsonb(catalog_file.read(file)), None, None
    except reading.FileError as error:
        return None, None, to_jsonb(error.sentence)
