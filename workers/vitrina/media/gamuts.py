"""The wide gamuts and the HDR that an AVIF or HEIC may name by a code (CICP) alone."""

import math
import re
import struct

from PIL import Image, ImageCms

SRGB = ImageCms.createProfile("sRGB")
PQ = 16
KNEE = 0.75
# Red, green and blue as XYZ under D50, by the code of the primaries.
PRIMARIES = {
    9: ((0.6735, 0.2790, -0.0019), (0.1657, 0.6753, 0.0300), (0.1250, 0.0456, 0.7969)),  # BT.2020
    12: ((0.5151, 0.2412, -0.0011), (0.2920, 0.6922, 0.0419), (0.1571, 0.0666, 0.7841)),  # P3
}


def named_profile(data: bytes) -> bytes | None:
    """sRGB's profile with the named primaries in place of its own."""
    # Pillow does not report an AVIF's code.
    box = re.search(rb"colrnclx(..)", data, re.DOTALL)
    if not box or not (primaries := PRIMARIES.get(int.from_bytes(box[1]))):
        return None
    profile = bytearray(ImageCms.ImageCmsProfile(SRGB).tobytes())
    for tag, xyz in zip((b"rXYZ", b"gXYZ", b"bXYZ"), primaries, strict=True):
        (offset,) = struct.unpack_from(">I", profile, profile.index(tag) + 4)
        struct.pack_into(">3i", profile, offset + 8, *(round(value * 65536) for value in xyz))
    return bytes(profile)


def tone_mapped(image: Image.Image, data: bytes) -> Image.Image:
    """Shown as it is stored, a PQ picture is grey and flat."""
    box = re.search(rb"colrnclx..(..)", data, re.DOTALL)
    if not box or int.from_bytes(box[1]) != PQ or image.mode not in ("L", "RGB", "RGBA"):
        return image
    curve = [round(255 * _pq_to_srgb(code / 255)) for code in range(256)]
    return image.point([v for band in image.mode for v in (range(256) if band == "A" else curve)])


def _pq_to_srgb(signal: float) -> float:
    # SMPTE ST 2084, with BT.2408's 203 nits as white. What is brighter is eased into the top.
    power = math.pow(signal, 32 / 2523)
    ratio = max(power - 107 / 128, 0) / (2413 / 128 - 2392 / 128 * power)
    light = 10_000 / 203 * math.pow(ratio, 8192 / 1305)
    if light > KNEE:
        light = KNEE + (1 - KNEE) * math.tanh((light - KNEE) / (1 - KNEE))
    return 12.92 * light if light < 0.0031308 else 1.055 * math.pow(light, 1 / 2.4) - 0.055
