"""The catalog's spreadsheet from the command line: a dry run, an import, its undo, and a launch."""

import pytest

from tests.access.people import unique


def succeed(stack, *args):
    done = stack.cli(*args)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.deep
def test_a_file_is_tried_imported_undone_and_put_into_a_launch(stack, admin, tmp_path):
    old, new = unique("Маргарита"), unique("Весенняя")
    product_id = admin.call("save_product", fields={"name": old})["id"]
    book, file = tmp_path / "menu.xlsx", tmp_path / "menu.csv"

    def name():
        return admin.row("products", id=product_id)["name"]

    succeed(stack, "catalog", "export", book)
    assert "Nothing has changed" in succeed(stack, "catalog", "import", book)

    succeed(stack, "catalog", "export", file)
    file.write_bytes(file.read_bytes().replace(old.encode(), new.encode(), 1))
    assert new in succeed(stack, "catalog", "import", file, "--dry-run")
    assert name() == old
    said = succeed(stack, "catalog", "import", file)
    assert name() == new
    admin.call("undo_request", request_id=said.split("vitrina undo ")[1].split()[0])
    assert name() == old

    launch_id = admin.call("save_launch", fields={"name": (title := unique("Весна"))})["id"]
    for options, changes in ((["--dry-run"], 0), ([], 1)):
        succeed(stack, "catalog", "import", file, "--launch", title, *options)
        assert (name(), admin.row("launches", id=launch_id)["change_count"]) == (old, changes)
    admin.call("set_launch_status", launch_id=launch_id, version=0, status="LIVE")
    assert name() == new
    admin.call("undo_request", request_id=admin.row("launches", id=launch_id)["start_request_id"])
    assert name() == old
