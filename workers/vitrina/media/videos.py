"""Checks that a video is whole, and takes its first frame for a poster."""

from io import BytesIO

import av

from vitrina.media import pictures
from vitrina.media.errors import RefusedError
from vitrina.media.pictures import Picture

# Seconds by which the last frame may fall short of the stated length.
TOLERANCE = 0.5


def read(data: bytes, max_pixels: int) -> Picture:
    if data[4:8] == b"ftyp" and data[8:12] not in (b"qt  ", b"heic", b"mif1", b"avif"):
        container_format = "mp4"
    elif data.startswith(b"\x1a\x45\xdf\xa3") and b"webm" in data[:64]:
        container_format = "webm"
    else:
        raise RefusedError("NOT_A_VIDEO", "This is not an MP4 or WebM video.")

    try:
        with av.open(BytesIO(data), "r", format=container_format) as container:
            stream = container.streams.video[0]
            pictures.require_pixels(stream.width, stream.height, max_pixels)
            frame = next(container.decode(stream))
            ends = (p.pts * p.time_base for p in container.demux() if p.pts and not p.is_corrupt)
            if max(ends, default=0) + TOLERANCE < (container.duration or 0) / av.time_base:
                raise pictures.damaged()
            first = frame.to_image()  # type: ignore[no-untyped-call]
            upright = first.rotate(frame.rotation, expand=True)
    except (av.FFmpegError, IndexError, StopIteration) as error:
        raise pictures.damaged() from error
    return Picture(upright, f"video/{container_format}")
