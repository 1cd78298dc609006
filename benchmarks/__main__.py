"""Runs every benchmark, or those named, each on a stack of its own."""

import sys

from benchmarks import (
    calls,
    lost_sales,
    menu_batch,
    menu_import,
    menu_size,
    month,
    pictures,
    promotions,
    quote,
    report,
    sales,
    serving,
    site_pages,
    spreadsheet,
    stop_latency,
    two_words,
    worker_memory,
)
from benchmarks.every_call import run as every_call
from benchmarks.friday import checkouts, night
from benchmarks.rig import running_rig

BENCHMARKS = {
    "menu_import": menu_import.run,
    "menu_batch": menu_batch.run,
    "menu_size": menu_size.run,
    "worker_memory": worker_memory.run,
    "stop_latency": stop_latency.run,
    "serving": serving.run,
    "quote": quote.run,
    "promotions": promotions.run,
    "calls": calls.run,
    "two_words": two_words.run,
    "pictures": pictures.run,
    "site_pages": site_pages.run,
    "spreadsheet": spreadsheet.run,
    "sales": sales.run,
    "lost_sales": lost_sales.run,
    "month": month.run,
    "checkouts": checkouts.run,
    "friday": night.run,
}


def main(names: list[str]) -> None:
    if unknown := set(names) - set(BENCHMARKS):
        sys.exit(f"No benchmark is called {min(unknown)}. Choose from: {', '.join(BENCHMARKS)}.")
    for name in names or BENCHMARKS:
        print(f"Running {name}", flush=True)
        with running_rig() as rig:
            figures = BENCHMARKS[name](rig)
            machine = report.machine(rig.value("show server_version"))
        report.show(name, figures)
        report.save(machine, {name: figures})


# It takes arguments of its own, and runs two stacks.
if sys.argv[1:2] == ["every_call"]:
    every_call.main(sys.argv[2:])
else:
    main(sys.argv[1:])
