"""Times every call and command, in a chain and in one ten times its size."""

import re
import sys
import time
from argparse import ArgumentParser, Namespace
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import fields
from math import inf
from pathlib import Path
from random import Random, randrange

import httpx2

from benchmarks.every_call import catalogue, timing, verdicts, world
from benchmarks.every_call.catalogue import Case
from benchmarks.every_call.world import Size, say
from benchmarks.rig import Rig

DIMENSIONS = [dimension.name for dimension in fields(Size)]


def parse(arguments: list[str]) -> Namespace:
    parser = ArgumentParser(prog="python -m benchmarks every_call", description=__doc__)
    parser.add_argument("pattern", nargs="?", default="", help="a regular expression for titles")
    parser.add_argument("--grow", action="append", choices=DIMENSIONS, help="by default, all")
    parser.add_argument("--keep", type=Path, help="a folder to keep the chains in, and reuse them")
    parser.add_argument("--long", action="store_true", help="also the commands that take minutes")
    parser.add_argument("--seed", type=int, default=randrange(10**6), help="by default, a new one")
    parser.add_argument(
        "--minutes", type=float, default=inf, help="make fewer calls, to end in time"
    )
    return parser.parse_args(arguments)


def main(arguments: list[str]) -> None:
    asked = parse(arguments)
    sizes = [Size(), Size().tenfold(asked.grow or DIMENSIONS)]
    with ExitStack() as stacks:
        rigs = [stacks.enter_context(world.running_stack(size, asked.keep)) for size in sizes]
        found = list_everything(rigs[0])
        with ThreadPoolExecutor() as threads:
            list(threads.map(world.build, rigs, sizes))
        chains = [timing.Chain(rig, Random(asked.seed)) for rig in rigs]
        # Commands come last, as their changes are kept.
        everything = timing.scheduled_jobs(rigs[0]) + found.cases
        cases = [case for case in everything if re.search(asked.pattern, case.title)]
        left_out = [case.sample.name for case in cases if case.sample.is_long and not asked.long]
        cases = [case for case in cases if asked.long or not case.sample.is_long]
        say(f"Timing {len(cases)} cases with --seed {asked.seed}")
        results, failures = time_cases(cases, chains, world.STARTED + 60 * asked.minutes)
        say("Done")
    verdicts.show(results)
    for name, reason in found.untimed.items():
        print(f"Not timed: {name}. {reason}")
    if left_out:
        print(f"Timed only with --long: {', '.join(left_out)}.")
    if failures := failures + [f"In {catalogue.FOLDER}, {gap}" for gap in found.gaps]:
        sys.exit("\n".join(failures))


def time_cases(
    cases: list[Case], chains: list[timing.Chain], deadline: float
) -> tuple[list[verdicts.Result], list[str]]:
    """Neither a case that fails nor the deadline loses the figures of the others."""
    results, failures = [], []
    for done, case in enumerate(cases):
        if (seconds_left := deadline - time.monotonic()) < 0:
            failures.append(f"No time was left for {', '.join(c.title for c in cases[done:])}.")
            break
        # Half is held back for the slow cases, which overrun their share.
        share = seconds_left / (len(cases) - done) / 2
        try:
            results.append(verdicts.Result(case, *timing.measure(case, chains, share)))
        except (SystemExit, Exception) as failure:
            failures.append(f"{case.title}: {failure!r}"[:1000])
            say(failures[-1])
        if done % 100 == 99:
            say(f"{done + 1} cases are done")
    return results, failures


def list_everything(rig: Rig) -> catalogue.Catalogue:
    return catalogue.read(
        lambda root: httpx2.get(rig.url + root, trust_env=False, timeout=60).json()
    )
