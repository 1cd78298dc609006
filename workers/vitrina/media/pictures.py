"""Reads a picture of any accepted kind, and renders boxes of it in sRGB with no metadata."""

import struct
from contextlib import suppress
from dataclasses import dataclass
from io import BytesIO
from typing import Any

import pillow_heif
from PIL import ExifTags, Image, ImageCms, PngImagePlugin, UnidentifiedImageError

from vitrina.media.errors import RefusedError
from vitrina.media.gamuts import SRGB, named_profile, tone_mapped
from vitrina.media.soundness import damaged, has_broken_scan, is_cut_off, require_pixels

pillow_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
# The limit is the database's, and is checked before anything is decoded.
Image.MAX_IMAGE_PIXELS = None
# Photoshop's history alone can pass Pillow's default of 1 MB.
PngImagePlugin.MAX_TEXT_CHUNK = PngImagePlugin.MAX_TEXT_MEMORY = 32 * 2**20

ACCEPTED = ("JPEG", "PNG", "WEBP", "AVIF", "HEIF")
# A phone's JPEG with a depth or gain map is an "MPO" to Pillow.
MIMES = {"MPO": "image/jpeg", "HEIF": "image/heic"}
TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
ENCODERS: dict[str, dict[str, Any]] = {
    "avif": {"quality": 62, "speed": 9, "max_threads": 1},
    "webp": {"quality": 82, "method": 2},
    "jpeg": {"quality": 85, "optimize": True, "progressive": True},
}


@dataclass
class Picture:
    """As stored, with alpha premultiplied. Only a cut is turned and converted, to save memory."""

    pixels: Image.Image
    mime: str
    profile: bytes | None = None
    orientation: int = 1

    @property
    def size(self) -> tuple[int, int]:
        width, height = self.pixels.size
        return (height, width) if self.orientation >= 5 else (width, height)

    def resize(self, box: tuple[int, int, int, int], size: tuple[int, int]) -> Image.Image:
        """The box and the size are those of the upright picture."""
        left, top, right, bottom = box
        if self.orientation >= 5:
            left, top, right, bottom, size = top, left, bottom, right, (size[1], size[0])
        if self.orientation in (2, 3, 7, 8):
            left, right = self.pixels.width - right, self.pixels.width - left
        if self.orientation in (3, 4, 6, 7):
            top, bottom = self.pixels.height - bottom, self.pixels.height - top
        stored = (left, top, right, bottom)
        small = self.pixels.resize(size, Image.Resampling.LANCZOS, stored, reducing_gap=2)
        return small.transpose(TURNS[self.orientation]) if self.orientation in TURNS else small

    def cut(self, box: tuple[int, int, int, int], size: tuple[int, int]) -> Image.Image:
        small = self.resize(box, size)
        alpha = None
        if small.mode in ("RGBa", "La"):
            small = small.convert(small.mode.upper())
            small, alpha = small.convert(small.mode[:-1]), small.getchannel("A")
        if self.profile:
            # Like a browser, take a broken profile to mean sRGB.
            with suppress(ImageCms.PyCMSError):
                small = (
                    ImageCms.profileToProfile(small, BytesIO(self.profile), SRGB, outputMode="RGB")
                    or small
                )
        small = small.convert("RGB")
        if alpha and alpha.getextrema() != (255, 255):
            small.putalpha(alpha)
        small.info = {}
        return small

    def color(self) -> str | None:
        """None if it has transparency, through which a placeholder would go on showing."""
        if (
            self.pixels.mode in ("RGBa", "La")
            and self.pixels.getchannel("a").getextrema()[0] != 255
        ):
            return None
        whole = (0, 0, *self.size)
        return "#" + on_white(self.cut(whole, (8, 8))).reduce(8).tobytes().hex()


def read(data: bytes, max_pixels: int | None) -> Picture:
    try:
        image = Image.open(BytesIO(data), formats=ACCEPTED)
        require_pixels(*image.size, max_pixels)
        if image.format in ("HEIF", "AVIF") and is_cut_off(data):
            raise damaged()
        if image.format in ("JPEG", "MPO") and has_broken_scan(data):
            raise damaged()
        image.load()
        if image.format == "PNG" and "transparency" in image.info:
            scale_clear_colour(image, depth=data[24])
        mime = MIMES.get(str(image.format), f"image/{image.format}".lower())
        profile = image.info.get("icc_profile")
        pixels: Image.Image = image
        if not profile and image.format in ("HEIF", "AVIF"):
            profile, pixels = named_profile(data), tone_mapped(image, data)
        return Picture(resizable(pixels), mime, profile, orientation(image))
    except UnidentifiedImageError:
        raise unidentified(data) from None
    except (OSError, SyntaxError, ValueError, EOFError, RuntimeError) as error:
        if "MAX_TEXT" in str(error):
            raise RefusedError("TOO_MUCH_METADATA.picture") from error
        raise damaged() from error


def orientation(image: Image.Image) -> int:
    # Like a browser, show a picture with broken EXIF as it is stored.
    with suppress(SyntaxError, ValueError, struct.error):
        if (value := image.getexif().get(ExifTags.Base.Orientation)) in TURNS:
            return int(value)
    return 1


def unidentified(data: bytes) -> RefusedError:
    if data.startswith((b"\xff\xd8\xff", b"\x89PNG")) or data[8:12] in (b"WEBP", b"avif", b"heic"):
        return damaged()
    if data.startswith(b"--") and b"form-data" in data[:512]:
        return RefusedError("NOT_AN_IMAGE.form")
    is_svg = b"<svg" in data[:4096].lower()
    return RefusedError("NOT_AN_IMAGE.svg" if is_svg else "NOT_AN_IMAGE.kind")


def scale_clear_colour(png: Image.Image, depth: int) -> None:
    """Pillow brings the pixels to 8 bits, but not the colour that stands for transparent."""
    clear = png.info["transparency"]
    if png.mode == "RGB" and depth == 16:
        png.info["transparency"] = tuple(value >> 8 for value in clear)
    elif png.mode == "L" and clear < 2**depth:
        png.info["transparency"] = clear * 255 // (2**depth - 1)


def resizable(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):
        # Converting 16 bits would clip them, not scale.
        grey = image.point(lambda value: value / 257 + 0.5).convert("L")
        if (clear := image.info.get("transparency")) is None:
            return grey
        opacity = [0 if value == clear else 255 for value in range(2**16)]
        return Image.merge("LA", (grey, image.convert("I").point(opacity, "L"))).convert("La")
    is_grey = image.mode in ("1", "L", "LA")
    if image.has_transparency_data:
        mode = "LA" if is_grey else "RGBA"
        straight = image if image.mode == mode else image.convert(mode)
        return straight.convert(mode[:-1] + "a")
    return image if image.mode in ("L", "RGB", "CMYK") else image.convert("L" if is_grey else "RGB")


def on_white(image: Image.Image) -> Image.Image:
    if image.mode == "RGB":
        return image
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")


def encode(image: Image.Image, format_name: str) -> bytes:
    output = BytesIO()
    flat = on_white(image) if format_name == "jpeg" else image
    flat.save(output, format_name, **ENCODERS[format_name])
    return output.getvalue()
