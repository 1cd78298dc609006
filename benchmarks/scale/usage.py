"""Running totals of what the stack has used. The difference of two is what a cycle took."""

from contextlib import suppress

import psutil

from benchmarks.rig import Rig
from vitrina.stack import supervision

PROGRAMS = {
    "worker": "the worker",
    "postgres": "PostgreSQL",
    "postgrest": "PostgREST",
    "public-postgrest": "the public PostgREST",
    "slow-postgrest": "the slow PostgREST",
    "nginx": "nginx",
}


def cpu_seconds(rig: Rig) -> dict[str, float]:
    home, own = rig.folder / "home", psutil.Process()
    processes = {
        title: psutil.Process(supervision.call(home, "getProcessInfo", name)["pid"])
        for name, title in PROGRAMS.items()
    }
    [processes["the simulator"]] = [p for p in own.children() if "vitrina.simulator" in p.cmdline()]
    used = {title: _with_children(process) for title, process in processes.items()}
    return used | {"this benchmark": own.cpu_times().user + own.cpu_times().system}


def megabytes(rig: Rig) -> dict[str, float]:
    query = """
        select pg_current_wal_insert_lsn() - '0/0',
            pg_total_relation_size('iiko_import.sync_run')
                + pg_total_relation_size('iiko_import.import_run')
    """
    [(wal, journal)] = rig.db.execute(query)
    return {"WAL": float(wal) / 1e6, "growth of the journal": journal / 1e6}


def _with_children(process: psutil.Process) -> float:
    total = 0.0
    for each in [process, *process.children(recursive=True)]:
        # One that ends meanwhile passes its time to its parent, where the next reading finds it.
        with suppress(psutil.NoSuchProcess):
            times = each.cpu_times()
            total += times.user + times.system + times.children_user + times.children_system
    return total
