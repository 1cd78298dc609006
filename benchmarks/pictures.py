"""A phone's photo, from the start of its upload through nginx to its renditions."""

import re
import secrets
import time
from io import BytesIO
from pathlib import Path

import httpx2
from PIL import ExifTags, Image, ImageChops

from benchmarks.report import Figure
from benchmarks.rig import Rig, check, wait_for
from vitrina.stack import supervision

SAMPLES = 5
TWELVE, FORTY_EIGHT = (4032, 3024), (8064, 6048)


def run(rig: Rig) -> list[Figure]:
    password = rig.env["VITRINA_ADMIN_PASSWORD"] = secrets.token_hex(16)
    rig.cli("admin", "create", "editor@example.com")
    with httpx2.Client(base_url=f"{rig.url}/api/admin/v1/", trust_env=False, timeout=60) as api:
        login = api.post("rpc/login", json={"email": "editor@example.com", "password": password})
        api.headers["Authorization"] = f"Bearer {login.json()['access_token']}"

        cold, *warm = (upload(rig, api, photo(TWELVE)) for _ in range(1 + SAMPLES))
        peak = peak_megabytes(rig)
        # A peak never comes down, so the larger photo goes second.
        large = upload(rig, api, photo(FORTY_EIGHT))
        return [
            Figure("12 MP: first rendition", "s", [first for first, _ in warm], 1),
            Figure("12 MP: all renditions", "s", [last for _, last in warm], 5),
            Figure("12 MP, a worker's first upload: first rendition", "s", [cold[0]]),
            Figure("12 MP, a worker's first upload: all renditions", "s", [cold[1]]),
            Figure("12 MP: peak RSS of worker and child", "MB", [peak], 512, limit=True),
            Figure("48 MP: all renditions", "s", [large[1]]),
            Figure("48 MP: peak RSS of worker and child", "MB", [peak_megabytes(rig)]),
        ]


def photo(size: tuple[int, int]) -> bytes:
    """Detail at every scale, and grain: 3 to 4 MB for 12 megapixels, as a phone's JPEG is."""

    def noise(scale: int, sigma: int) -> Image.Image:
        small = Image.effect_noise((size[0] // scale, size[1] // scale), sigma)
        return small.resize(size, Image.Resampling.BILINEAR)

    detail = noise(1, 5)
    for scale, sigma in ((4, 9), (16, 14), (64, 20)):
        detail = ImageChops.add(detail, noise(scale, sigma), offset=-128)
    bands = [ImageChops.add(detail, noise(200, 35), offset=-128) for _ in "RGB"]
    exif, output = Image.Exif(), BytesIO()
    exif[ExifTags.Base.Orientation] = 6
    Image.merge("RGB", bands).save(output, "JPEG", quality=92, exif=exif)
    return output.getvalue()


def upload(rig: Rig, api: httpx2.Client, data: bytes) -> tuple[float, float]:
    """Seconds to the first rendition, and to all."""
    made = "select count(*) from media.rendition where file_id = %s"
    wanted = rig.value("select count(*) from media.preset, media.format")
    started = time.monotonic()
    file_id = api.post("rpc/upload_image", content=data).raise_for_status().json()["id"]
    wait_for(lambda: rig.value(made, file_id), "the first rendition")
    first = time.monotonic() - started
    wait_for(lambda: rig.value(made, file_id) == wanted, "every rendition")
    last = time.monotonic() - started

    listed = api.get("renditions", params={"file_id": f"eq.{file_id}"}).json()
    check(len(listed) == wanted, f"the API lists {len(listed)} of {wanted} renditions")
    for row in listed:
        size = Image.open(BytesIO(api.get(rig.url + row["url"]).content)).size
        check(size == (row["width"], row["height"]), f"{row['preset']} has the wrong size")
    return first, last


def peak_megabytes(rig: Rig) -> float:
    """The sum of the two peaks, which counts shared libraries twice."""
    worker = supervision.call(rig.folder / "home", "getProcessInfo", "worker")["pid"]
    tasks = Path(f"/proc/{worker}/task").glob("*/children")
    pids = [worker, *(pid for task in tasks for pid in task.read_text().split())]
    check(len(pids) == 2, "the worker has not exactly one child")
    statuses = "".join(Path(f"/proc/{pid}/status").read_text() for pid in pids)
    return round(sum(map(int, re.findall(r"VmHWM:\s*(\d+)", statuses))) * 1024 / 1e6)
