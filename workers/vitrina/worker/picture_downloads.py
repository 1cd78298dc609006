"""Downloads one of iiko's pictures, and hands it to the library."""

import structlog
from asyncpg import Pool
from pgmq.messages import Message

from vitrina.database.jsonb import to_jsonb
from vitrina.media.downloads import Downloader
from vitrina.media.errors import DownloadError

log = structlog.get_logger()


async def run(downloader: Downloader, pool: Pool, _: str, message: Message) -> None:
    download = message.msg_id, message.message["address"]
    if not await pool.fetchval("select catalog.start_download($1, $2)", *download):
        return
    try:
        picture = await downloader.download(message.message["address"])
    except DownloadError as error:
        log.warning("picture not downloaded", code=error.code, error=str(error))
        await pool.execute(
            "select catalog.fail_download($1, $2, $3, $4, $5)",
            *(*download, error.code, to_jsonb(error.sentence), error.may_pass),
        )
    else:
        await pool.execute("select catalog.finish_download($1, $2, $3)", *download, picture)
