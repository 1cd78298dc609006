"""Reads a picture of any accepted kind, and renders boxes of it in sRGB with no metadata."""

from contextlib import suppress
from dataclasses import dataclass
from io import BytesIO
from typing import Any

import pillow_heif
from PIL import Image, ImageCms, ImageOps, UnidentifiedImageError

from vitrina.media.errors import RefusedError

pillow_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
# The limit is the database's, and is checked before anything is decoded.
Image.MAX_IMAGE_PIXELS = None

ACCEPTED = ("JPEG", "PNG", "WEBP", "AVIF", "HEIF")
SRGB = ImageCms.createProfile("sRGB")
ENCODERS: dict[str, dict[str, Any]] = {
    "avif": {"quality": 62, "speed": 9, "max_threads": 1},
    "webp": {"quality": 82, "method": 3},
    "jpeg": {"quality": 85, "optimize": True, "progressive": True},
}


@dataclass
class Picture:
    """Upright, with any alpha premultiplied, and still in its own colours."""

    pixels: Image.Image
    mime: str
    profile: bytes | None = None

    def cut(self, box: tuple[int, int, int, int], size: tuple[int, int]) -> Image.Image:
        small = self.pixels.resize(size, Image.Resampling.LANCZOS, box, reducing_gap=2)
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

    def color(self) -> str:
        whole = (0, 0, *self.pixels.size)
        return "#" + on_white(self.cut(whole, (8, 8))).reduce(8).tobytes().hex()


def read(data: bytes, max_pixels: int) -> Picture:
    try:
        image = Image.open(BytesIO(data), formats=ACCEPTED)
        require_pixels(*image.size, max_pixels)
        mime, profile = image.get_format_mimetype(), image.info.get("icc_profile")
        image.load()
        ImageOps.exif_transpose(image, in_place=True)
        return Picture(resizable(image), mime or "image/jpeg", profile)
    except UnidentifiedImageError:
        raise unidentified(data) from None
    except (OSError, SyntaxError, ValueError, EOFError, RuntimeError) as error:
        raise damaged() from error


def require_pixels(width: int, height: int, limit: int) -> None:
    if width * height > limit:
        message = f"It is {width}×{height} pixels, and the limit is {limit // 10**6} megapixels."
        raise RefusedError("TOO_MANY_PIXELS", message)


def damaged() -> RefusedError:
    return RefusedError("DAMAGED", "The file is cut off or damaged. Copy or export it again.")


def unidentified(data: bytes) -> RefusedError:
    if data.startswith((b"\xff\xd8\xff", b"\x89PNG")) or data[8:12] in (b"WEBP", b"avif", b"heic"):
        return damaged()
    what = "An SVG is not accepted" if b"<svg" in data[:4096].lower() else "This is not a picture"
    return RefusedError("NOT_AN_IMAGE", f"{what}. Use JPEG, PNG, WebP, AVIF or HEIC.")


def resizable(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):
        # Converting 16 bits would clip them, not scale.
        return image.point(lambda value: value / 257 + 0.5).convert("L")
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
