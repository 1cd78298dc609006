"""Lighthouse's scores for the sample storefront, on its throttled phone."""

import json
import os
import shutil
import subprocess
from typing import Any

import httpx2

from benchmarks import npm
from benchmarks.report import Figure
from benchmarks.rig import Rig, check

CATEGORIES = {"performance": "performance", "accessibility": "accessibility", "seo": "SEO"}
ROUNDS = int(os.environ.get("ROUNDS", 3))


def run(rig: Rig) -> list[Figure]:
    npm.install("lighthouse")
    account = rig.iiko.add_account("chain", 1, "sample")
    rig.cli("connect", "chain", key="chain")
    slug = rig.slug(account.organizations[0].id)
    rig.publish(slug)
    menu = httpx2.get(f"{rig.url}/api/v1/menu?restaurant={slug}", trust_env=False).json()
    pictured = [product for product in menu["products"] if product["images"]]
    check(len(pictured) > 0.9 * len(menu["products"]), "the menu lacks its pictures")

    figures = []
    for name, path in {"Menu": f"/{slug}", "Product": f"/{slug}/product/pepperoni"}.items():
        reports = [audit(rig.url + path) for _ in range(ROUNDS)]
        (npm.TOOLS / f"lighthouse/{name.lower()}.json").write_text(json.dumps(reports[-1]))
        for category, title in CATEGORIES.items():
            scores = [100 * report["categories"][category]["score"] for report in reports]
            figures.append(Figure(f"{name}: {title}", "points", scores, 95, at_least=True))
        for metric in ("largest-contentful-paint", "total-blocking-time"):
            times = [report["audits"][metric]["numericValue"] for report in reports]
            figures.append(Figure(f"{name}: {metric.replace('-', ' ')}", "ms", times))
    return figures


def audit(url: str) -> Any:
    browser = shutil.which("chromium-headless-shell") or ""
    check(bool(browser), "Chromium is missing. Run make setup-dev")
    command = [
        *(str(npm.TOOLS / "lighthouse/node_modules/.bin/lighthouse"), url),
        *("--quiet", "--output=json", "--no-enable-error-reporting"),
        *(f"--only-categories={','.join(CATEGORIES)}", "--disable-full-page-screenshot"),
        "--chrome-flags=--no-sandbox --no-proxy-server",
    ]
    env = os.environ | {"CHROME_PATH": browser}
    done = subprocess.run(command, env=env, capture_output=True, text=True)
    check(done.returncode == 0, f"Lighthouse said {done.stderr[-500:]}")
    return json.loads(done.stdout)
