"""What people upload."""

from io import BytesIO
from random import Random

import av
from PIL import Image


def picture(seed: int, side: int = 1200) -> bytes:
    """Blurred noise, which weighs about as much as a photograph."""
    noise = Image.frombytes("RGB", (60, 60), Random(seed).randbytes(3 * 60 * 60))
    file = BytesIO()
    noise.resize((side, side), Image.Resampling.BICUBIC).save(file, "JPEG", quality=90)
    return file.getvalue()


def video(seed: int) -> bytes:
    file = BytesIO()
    with av.open(file, "w", format="mp4") as container:
        stream = container.add_stream("libx264", rate=10, options={"preset": "ultrafast"})
        stream.width = stream.height = 480
        for frame in range(10):
            image = Image.open(BytesIO(picture(seed + frame, 480)))
            container.mux(stream.encode(av.VideoFrame.from_image(image)))  # type: ignore[no-untyped-call]
        container.mux(stream.encode())
    return file.getvalue()


def guest_list(count: int) -> bytes:
    rows = (f"+7955{n:07},Гость {n}" for n in range(count))
    return "\n".join(["phone,name", *rows]).encode()
