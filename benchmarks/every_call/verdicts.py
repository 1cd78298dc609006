"""Judges the times, and prints them worst first."""

from dataclasses import dataclass
from statistics import median, quantiles

from benchmarks.every_call.catalogue import Case
from benchmarks.every_call.timing import Times

TARGET_MS = 300
# Growth counts as too fast past this many times the job's own, and this many milliseconds more.
MARGIN, NOISE_MS = 1.5, 10
# A command runs only once.
COMMAND_NOISE_MS = 500
NOT_INTERACTIVE = ("command", "job")


def p95(samples: list[float]) -> float:
    return quantiles(samples, n=20, method="inclusive")[-1] if len(samples) > 1 else samples[0]


@dataclass
class Result:
    case: Case
    small: Times
    large: Times

    @property
    def growth(self) -> float:
        return median(self.large.wall) / median(self.small.wall)

    @property
    def is_slow(self) -> bool:
        slowest = max(p95(self.small.wall), p95(self.large.wall))
        return self.case.kind not in NOT_INTERACTIVE and slowest > TARGET_MS

    @property
    def outgrows_its_job(self) -> bool:
        noise = COMMAND_NOISE_MS if self.case.kind == "command" else NOISE_MS
        allowed = MARGIN * self.case.sample.job * median(self.small.wall) + noise
        return median(self.large.wall) > allowed

    @property
    def verdict(self) -> str:
        return " ".join(["SLOW"] * self.is_slow + ["GROWS"] * self.outgrows_its_job) or "met"

    @property
    def rank(self) -> tuple[bool, bool, float]:
        return self.verdict == "met", self.case.kind in NOT_INTERACTIVE, -p95(self.large.wall)


def show(results: list[Result]) -> None:
    columns = (f"{chain + ': p50':>11} {'p95':>6} {'CPU':>6}" for chain in ("sample", "grown"))
    print(f"\n{'':10}", *columns, "growth  job")
    for result in sorted(results, key=lambda each: each.rank):
        figures = (
            f"{median(times.wall):11.0f} {p95(times.wall):6.0f} {median(times.cpu):6.0f}"
            for times in (result.small, result.large)
        )
        growth = f"{result.growth:5.1f}× {result.case.sample.job:3}×"
        print(f"{result.verdict:10}", *figures, growth, "", result.case.title)
    print("\nTimes are in ms. CPU is the database's, as a median.\n")
    print("| Kind | Cases | Median p95, sample | Median p95, grown | The slowest, grown | Missed |")
    print("|---|---|---|---|---|---|")
    for kind in dict.fromkeys(result.case.kind for result in results):
        own = [result for result in results if result.case.kind == kind]
        slowest = max(own, key=lambda each: p95(each.large.wall))
        print(
            f"| {kind} | {len(own)} | {median(p95(r.small.wall) for r in own):.0f} ms",
            f"| {median(p95(r.large.wall) for r in own):.0f} ms",
            f"| `{slowest.case.sample.title}`, {p95(slowest.large.wall):.0f} ms",
            f"| {sum(r.verdict != 'met' for r in own)} |",
        )
