"""docs/storefront/quick-start.md, run as written against a new demo. Only the port differs."""

import re
import subprocess
from contextlib import closing

from tests.servers import ROOT, running_stack
from tests.sync.chain import Database

PAGE = (ROOT / "docs/storefront/quick-start.md").read_text()
BLOCKS = re.findall(r"(?ms)^```(\w+)\n(.*?)^```", PAGE)


def test_it_takes_under_40_lines():
    assert 0 < sum(len(text.splitlines()) for _, text in BLOCKS) < 40


def test_it_leads_from_an_empty_folder_to_a_typed_order(tmp_path):
    def run(script):
        command = ["sh", "-ec", script]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=300)

    program = tmp_path / re.search(r"Save this as `(.+)`", PAGE)[1]
    with running_stack(command="demo") as demo, closing(Database(demo.dsn)) as db:
        for language, written in BLOCKS:
            text = written.replace("http://127.0.0.1:8080", demo.url)
            if language == "ts":
                program.write_text(text)
            else:
                done = run(text)
                assert done.returncode == 0, done.stdout + done.stderr
        number, roubles = re.fullmatch(r"Order (\d+): Чизкейк, (\d+) RUB\n", done.stdout).groups()
        total = db.value('select total from ordering."order" where id = %s', int(number))
        assert total == int(roubles)

    program.write_text(program.read_text().replace("product_name", "dish_name"))
    assert "'dish_name' does not exist" in run(text).stdout
