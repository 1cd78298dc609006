"""`make drills` runs each drill DRILL_ROUNDS times. Without that, only the last two run."""

import os
import secrets
import shutil
import time
import warnings
from random import Random

import pytest

from tests.drills.faults import DRILLS, Faults, disk_full

ROUNDS = int(os.environ.get("DRILL_ROUNDS") or 0)
SEED = os.environ.get("DRILL_SEED") or (str(secrets.randbelow(10**6)) if ROUNDS else "1")


@pytest.mark.parametrize("drill", DRILLS if ROUNDS else DRILLS[-2:])
@pytest.mark.parametrize("turn", range(ROUNDS or 1))
def test_drill(traffic, disk, turn, drill, tmp_path):
    if drill is disk_full and not disk:
        reason = "A full disk was NOT drilled: mounting a tmpfs needs root, or sudo."
        warnings.warn(reason, stacklevel=1)
        pytest.skip(reason)
    seed = f"{SEED} {turn} {drill.__name__}"
    print(f"\n  DRILL_SEED={SEED}")
    traffic.wrong.clear()
    faults, before = Faults(traffic, Random(seed), disk), traffic.tally()
    with traffic.reading(seed):
        # Writing ends with the last fault, since a later change would repair what that one lost.
        with traffic.writing(seed):
            drill(faults)
            ended = time.monotonic()
        missing = traffic.catch_up()
    counts = ", ".join(f"{count} {kind}" for kind, count in (traffic.tally() - before).items())
    print(f"  {counts}; caught up in {time.monotonic() - ended:.0f} s")
    broken = list(dict.fromkeys(traffic.wrong + missing))
    if broken:
        logs = shutil.copytree(traffic.site.stack.home / "logs", tmp_path / "logs")
        pytest.fail("\n".join([*broken[:20], f"DRILL_SEED={SEED}. The logs are in {logs}"]))
