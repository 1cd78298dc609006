"""Pictures and videos made for tests, and what a rendition of one must look like."""

import secrets
import struct
from fractions import Fraction
from io import BytesIO

import av
import pillow_heif
from PIL import ExifTags, Image, ImageChops, ImageDraw

pillow_heif.register_heif_opener()

CORNERS = [(220, 30, 30), (30, 180, 30), (30, 30, 220), (240, 220, 30)]
PRIVATE = b"private-remark"
LATITUDE = "+55.7558"
# How a camera that sets each EXIF orientation stores an upright scene.
STORED = {
    1: [],
    2: [Image.Transpose.FLIP_LEFT_RIGHT],
    3: [Image.Transpose.ROTATE_180],
    4: [Image.Transpose.FLIP_TOP_BOTTOM],
    5: [Image.Transpose.FLIP_LEFT_RIGHT, Image.Transpose.ROTATE_90],
    6: [Image.Transpose.ROTATE_90],
    7: [Image.Transpose.FLIP_LEFT_RIGHT, Image.Transpose.ROTATE_270],
    8: [Image.Transpose.ROTATE_270],
}


def marked(width=300, height=200):
    """A colour in each corner, a disc to show stretching, and a ground that differs everywhere."""
    ramp = Image.linear_gradient("L")
    bands = ramp.rotate(90), ramp, Image.new("L", ramp.size, 128)
    image = Image.merge("RGB", bands).resize((width, height))
    draw, side = ImageDraw.Draw(image), min(width, height) // 4
    places = [(x, y) for y in (0, height - side) for x in (0, width - side)]
    for (x, y), colour in zip(places, CORNERS, strict=True):
        draw.rectangle((x, y, x + side, y + side), colour)
    draw.circle((width / 2, height / 2), side, "black")
    return image


def saved(image, kind="JPEG", orientation=1, **options):
    """With a place, a remark and a serial number, so that no two files are the same."""
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    exif[ExifTags.Base.ImageDescription] = f"{PRIVATE.decode()} {secrets.token_hex(8)}"
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSLatitude: (55.0, 45.0, 21.0)}
    for turn in STORED[orientation]:
        image = image.transpose(turn)
    output = BytesIO()
    xmp = b'<x:xmpmeta xmlns:x="adobe:ns:meta/">' + PRIVATE + b"</x:xmpmeta>"
    options = {"exif": exif.tobytes(), "xmp": xmp, "comment": PRIVATE, "quality": 92} | options
    image.save(output, kind, **options)
    return output.getvalue()


def photo(width=640, height=640):
    return saved(marked(width, height))


def is_near(colour, wanted, tolerance=8):
    return all(abs(a - b) <= tolerance for a, b in zip(colour, wanted, strict=True))


def has_marked_corners(image):
    places = [(x * image.width, y * image.height) for y in (0.1, 0.9) for x in (0.07, 0.93)]
    found = [image.convert("RGB").getpixel((int(x), int(y))) for x, y in places]
    return all(is_near(*pair, 30) for pair in zip(found, CORNERS, strict=True))


def shows(image, scene, box):
    """Whether it is that box of the scene, patch by patch."""
    patches = (6, 6)
    wanted = scene.resize(patches, Image.Resampling.BOX, box)
    found = image.convert(scene.mode).resize((600, 600), Image.Resampling.BOX)
    difference = ImageChops.difference(found.resize(patches, Image.Resampling.BOX), wanted)
    # Codecs blur colour across an edge, which counts for more in a small picture.
    return max(difference.tobytes()) <= (12 if min(image.size) >= 160 else 40)


def box_for(preset, region, focus=(0.5, 0.5)):
    """The largest box of the preset's shape in a region, as near to a point as it can be."""
    left, top, width, height = region
    if preset["fit"] == "contain":
        return left, top, left + width, top + height
    scale = min(width / preset["width"], height / preset["height"])
    w, h = min(preset["width"] * scale, width), min(preset["height"] * scale, height)
    x = left + min(max(width * focus[0] - w / 2, 0), width - w)
    y = top + min(max(height * focus[1] - h / 2, 0), height - h)
    return x, y, x + w, y + h


def _fixed(*numbers):
    return b"".join(struct.pack(">i", round(number * 65536)) for number in numbers)


def _profile(device, space, connection, tags):
    white = _fixed(0.9642, 1, 0.8249)
    tags = {b"wtpt": b"XYZ \0\0\0\0" + white} | tags
    table, body, start = struct.pack(">I", len(tags)), b"", 132 + 12 * len(tags)
    for name, data in tags.items():
        table += struct.pack(">4sII", name, start + len(body), len(data))
        body += data + bytes(-len(data) % 4)
    head = struct.pack(
        ">I4xI4s4s4s12x4s28x", start + len(body), 0x02400000, device, space, connection, b"acsp"
    )
    return (head + white).ljust(128, b"\0") + table + body


def _rgb_profile(curve, *primaries):
    tags = {}
    for band, xyz in zip((b"r", b"g", b"b"), primaries, strict=True):
        tags |= {band + b"XYZ": b"XYZ \0\0\0\0" + _fixed(*xyz), band + b"TRC": curve}
    return _profile(b"mntr", b"RGB ", b"XYZ ", tags)


def _gamma(value):
    return b"curv\0\0\0\0" + struct.pack(">IH", 1, round(value * 256))


DISPLAY_P3 = _rgb_profile(
    b"para\0\0\0\0\0\3\0\0" + _fixed(2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045),
    (0.51512, 0.24120, -0.00105),
    (0.29198, 0.69225, 0.04189),
    (0.15710, 0.06657, 0.78407),
)
ADOBE_RGB = _rgb_profile(
    _gamma(2.2),
    (0.60974, 0.31111, 0.01947),
    (0.20528, 0.62567, 0.06087),
    (0.14919, 0.06322, 0.74457),
)
LINEAR_GREY = _profile(b"mntr", b"GRAY", b"XYZ ", {b"kTRC": _gamma(1)})
# A press on which every ink but black prints the grey of L* = 50.
GREY_PRESS = _profile(
    b"prtr",
    b"CMYK",
    b"Lab ",
    {
        b"A2B0": b"mft1\0\0\0\0\4\3\2\0"
        + _fixed(1, 0, 0, 0, 1, 0, 0, 0, 1)
        + bytes(range(256)) * 4
        + bytes([255, 128, 128] + [0, 128, 128] + [128, 128, 128, 0, 128, 128] * 7)
        + bytes(range(256)) * 3
    },
)


def video(kind, size=(640, 400), rate=10, pixel_aspect=1, rotation=0, frames=30, hevc=False):
    """The marked picture, and then noise, with sound and a phone's notes of where it was."""
    output = BytesIO()
    with av.open(output, "w", format=kind) as container:
        container.metadata["title"] = secrets.token_hex(8)
        container.metadata["location"] = f"{LATITUDE}+037.6173/"
        container.metadata["comment"] = PRIVATE.decode()
        codec, options = {
            "mp4": ("libx264", {"preset": "ultrafast"}),
            "webm": ("libvpx", {"deadline": "realtime", "cpu-used": "16"}),
        }[kind]
        if hevc:
            codec, options = "libx265", {"preset": "ultrafast", "x265-params": "log-level=none"}
        stream = container.add_stream(codec, rate, options)
        if hevc:
            stream.codec_tag = "hvc1"
        stream.metadata["handler_name"] = PRIVATE.decode()
        sound = container.add_stream({"mp4": "aac", "webm": "libopus"}[kind], 48000)
        stream.width, stream.height = size
        stream.codec_context.sample_aspect_ratio = Fraction(pixel_aspect)
        if rotation:
            stream.set_display_rotation(rotation)
        first = marked(size[0] * pixel_aspect, size[1]).resize(size)
        if rotation:
            first = marked(*size[::-1]).rotate(-rotation, expand=True)
        for number in range(frames):
            image = Image.effect_noise((32, 20), 60).resize(size) if number else first
            container.mux(stream.encode(av.VideoFrame.from_image(image.convert("RGB"))))
        container.mux(stream.encode())
        silence = av.AudioFrame("s16", "stereo", 4800)
        silence.sample_rate, silence.pts = 48000, 0
        silence.planes[0].update(bytes(silence.planes[0].buffer_size))
        container.mux([*sound.encode(silence), *sound.encode()])
    return output.getvalue()
