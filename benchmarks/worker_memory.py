"""The peak resident memory of the real worker, as it downloads and imports large menus."""

import re
from pathlib import Path

from benchmarks import replies
from benchmarks.report import Figure
from benchmarks.rig import Rig
from vitrina.stack import supervision

RESTAURANTS = 2


def run(rig: Rig) -> list[Figure]:
    figures: list[Figure] = []
    for name, menu_api in [("format 2", "v2"), ("v3", "v3"), ("format 2, no shared groups", "v2")]:
        restart_worker(rig)
        peaks = []
        for number in range(RESTAURANTS):
            key = f"chain-{len(figures)}-{number}"
            organization = rig.connect(key, menu_api).organizations[0].id
            if "shared" in name:
                reply = replies.fetch(rig, key, replies.V2, organization)
                rig.iiko.serve(key, replies.V2, replies.unshared(reply))
            rig.cli("activate", rig.slug(organization))
            rig.cli("sync", rig.slug(organization))
            replies.check_imported(rig, key, organization)
            peaks.append(peak_megabytes(rig))
        figures.append(Figure(f"{name}: worker's peak RSS", "MB", peaks, 128, limit=True))
    return figures


def restart_worker(rig: Rig) -> None:
    """A process's peak never comes down."""
    for action in ("stopProcess", "startProcess"):
        supervision.call(rig.folder / "home", action, "worker")


def peak_megabytes(rig: Rig) -> float:
    pid = supervision.call(rig.folder / "home", "getProcessInfo", "worker")["pid"]
    (kibibytes,) = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
    return round(int(kibibytes) * 1024 / 1e6)
