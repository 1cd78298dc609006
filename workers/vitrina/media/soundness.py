"""Refuses what is too large to decode, and damage that a decoder would paper over."""

import struct

import av

from vitrina.media.errors import RefusedError

BOXES = b"ftyp meta mdat moov moof mfra sidx styp uuid free skip".split()


def is_cut_off(data: bytes) -> bool:
    """For HEIC, AVIF and MP4, whose decoders would make up what is missing."""
    start = 0
    while start + 16 <= len(data):
        size, name, long_size = struct.unpack_from(">I4sQ", data, start)
        size = long_size if size == 1 else size
        if size < 8:
            break
        start += size
        if start > len(data):
            # Some phones append data that is no box.
            return name in BOXES
    return False


def has_broken_scan(jpeg: bytes) -> bool:
    """Pillow fills in grey where a scan ends early, and keeps libjpeg's warning to itself."""

    def decodes(**options: str) -> bool:
        decoder = av.CodecContext.create("mjpeg", "r")
        # An eighth of the size reads every byte, in little time and memory.
        decoder.options = {"lowres": "3", **options}
        try:
            decoder.decode(av.Packet(jpeg))
        except av.FFmpegError:
            return False
        return True

    # A kind of JPEG that FFmpeg cannot read even leniently is left for Pillow to judge.
    return not decodes(err_detect="explode") and decodes()


def require_pixels(width: int, height: int, limit: int | None) -> None:
    if limit and width * height > limit:
        raise RefusedError(
            "TOO_MANY_PIXELS.picture", width=width, height=height, limit=limit // 10**6
        )


def damaged() -> RefusedError:
    return RefusedError("DAMAGED.file")
