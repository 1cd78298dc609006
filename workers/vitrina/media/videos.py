"""Checks that a video is whole, takes its first frame for a poster, and strips its metadata."""

from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

import av
from av.container import InputContainer
from av.stream import Disposition, Stream
from PIL import Image

from vitrina.media.errors import RefusedError, StorageError
from vitrina.media.pictures import Picture
from vitrina.media.soundness import damaged, is_cut_off, require_pixels

# Seconds by which the last frame may fall short of the stated length.
TOLERANCE = 0.5
PLAYERS_TAGS = ("alpha_mode", "language")


def read(data: bytes, max_pixels: int | None) -> Picture:
    if data[4:8] == b"ftyp" and data[8:12] not in (b"qt  ", b"heic", b"mif1", b"avif"):
        container_format = "mp4"
        if is_cut_off(data):
            raise damaged()
    elif data.startswith(b"\x1a\x45\xdf\xa3") and b"webm" in data[:64]:
        container_format = "webm"
    else:
        raise RefusedError("NOT_A_VIDEO.format")

    try:
        with av.open(BytesIO(data), "r", format=container_format) as container:
            if not container.streams.video:
                raise RefusedError("NOT_A_VIDEO.no_track")
            stream = container.streams.video[0]
            require_pixels(stream.width, stream.height, max_pixels)
            require_whole(container)
        with av.open(BytesIO(data), "r", format=container_format) as container:
            return Picture(first_frame(container), f"video/{container_format}")
    except (av.FFmpegError, StopIteration) as error:
        raise damaged() from error


def strip(data: bytes, mime: str) -> bytes:
    """Copies the picture and the sound, packet for packet, into a new file.

    Cameras note their position in tags, in boxes of their own, in tracks of data and in a cover's
    EXIF. Copying only what plays leaves out all of those, known or not.
    """
    container_format = mime.removeprefix("video/")
    # With its index first, an MP4 plays before all of it has come. That takes a real file.
    options = {"fflags": "+bitexact"} | ({"movflags": "+faststart"} if mime == "video/mp4" else {})
    try:
        with TemporaryDirectory() as folder:
            path = Path(folder, "video")
            with (
                av.open(BytesIO(data), "r", format=container_format) as source,
                av.open(str(path), "w", format=container_format, options=options) as target,
            ):
                copies = {}
                for stream in filter(plays, source.streams):
                    copy = target.add_stream_from_template(stream, opaque=True)
                    copy.time_base = stream.time_base
                    # FFmpeg would call it hev1, which Apple's devices do not play.
                    if stream.codec_context.codec_tag == "hvc1":
                        copy.codec_context.codec_tag = "hvc1"
                    tags = stream.metadata.items()
                    copy.metadata.update({k: v for k, v in tags if k.lower() in PLAYERS_TAGS})
                    copies[stream.index] = copy
                for packet in source.demux():
                    if packet.size and packet.stream.index in copies:
                        packet.stream = copies[packet.stream.index]
                        target.mux(packet)
            stripped = path.read_bytes()
    except OSError as error:
        raise StorageError(error) from error
    except (av.FFmpegError, ValueError) as error:
        raise RefusedError("NOT_A_VIDEO.metadata") from error
    read(stripped, None)
    return stripped


def plays(stream: Stream) -> bool:
    is_cover = Disposition.attached_pic in stream.disposition
    return stream.type in ("video", "audio") and stream.codec_context is not None and not is_cover


def require_whole(container: InputContainer) -> None:
    end = 0.0
    for packet in container.demux():
        if packet.is_corrupt:
            raise damaged()
        if packet.pts is not None and packet.time_base:
            end = max(end, float((packet.pts + (packet.duration or 0)) * packet.time_base))
    if end + TOLERANCE < (container.duration or 0) / av.time_base:
        raise damaged()


def first_frame(container: InputContainer) -> Image.Image:
    """As a player shows it: upright, and with square pixels."""
    stream = container.streams.video[0]
    frame = next(container.decode(stream))
    aspect = float(stream.sample_aspect_ratio or 1)
    size = round(frame.width * min(aspect, 1)), round(frame.height / max(aspect, 1))
    image: Image.Image = frame.to_image()  # type: ignore[no-untyped-call]
    return image.resize(size, Image.Resampling.LANCZOS).rotate(frame.rotation, expand=True)
