"""A rule and its test can be found by the names of folders."""

from collections import Counter
from pathlib import Path

ROOT = Path(__file__).parent.parent
FUNCTIONS = ROOT / "db/functions"
TESTS = ROOT / "tests/db"
MOST_FILES = 32


def count_files(root):
    return Counter(file.parent.relative_to(root) for file in root.rglob("*.sql"))


def test_a_folder_of_functions_is_small_enough_to_read_at_a_glance():
    counts = count_files(FUNCTIONS)
    assert counts
    assert {folder: count for folder, count in counts.items() if count > MOST_FILES} == {}


def test_each_folder_of_pgtap_tests_mirrors_a_folder_of_functions():
    # These test the structure of the whole database.
    assert count_files(TESTS).keys() - count_files(FUNCTIONS).keys() == {Path("architecture")}
