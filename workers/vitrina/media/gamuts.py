"""ICC profiles for the wide gamuts that an AVIF or HEIC may name by a code (CICP) alone."""

import re
import struct

from PIL import ImageCms

SRGB = ImageCms.createProfile("sRGB")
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
