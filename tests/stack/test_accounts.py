"""Giving up root, where the files are in awkward places. An ordinary user stays who they are."""

import getpass
import subprocess

import pytest

from vitrina.stack import accounts
from vitrina.stack.programs import IS_ROOT


def who_runs(script, mode):
    script.write_text("id --user --name")
    script.chmod(mode)
    command = [*accounts.as_account(accounts.API), "/bin/sh", script]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    return done.stdout.strip(), "still root" in done.stderr


@pytest.mark.parametrize("mode", [0o755, 0o700], ids=oct)
def test_a_checkout_below_a_closed_folder_is_reached(tmp_path, mode):
    tmp_path.chmod(0o700)
    checkout = tmp_path / "checkout"
    checkout.mkdir()
    checkout.chmod(mode)
    expected = accounts.API if IS_ROOT else getpass.getuser()
    assert who_runs(checkout / "script", 0o644) == (expected, False)


def test_files_that_only_root_can_read_still_run_and_the_log_says_so(tmp_path):
    assert who_runs(tmp_path / "script", 0o600) == (getpass.getuser(), IS_ROOT)
