import shutil
import subprocess

from tests.servers import ROOT

PROMETHEUS = ROOT / "deploy/prometheus"


def test_each_alert_fires_past_its_threshold_and_not_before():
    subprocess.run(["promtool", "test", "rules", "alerts.test.yml"], cwd=PROMETHEUS, check=True)


def test_the_scrape_example_is_valid(tmp_path):
    shutil.copytree(PROMETHEUS, tmp_path, dirs_exist_ok=True)
    (tmp_path / "vitrina-token").write_text("token")
    subprocess.run(["promtool", "check", "config", "prometheus.yml"], cwd=tmp_path, check=True)
