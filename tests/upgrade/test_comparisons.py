"""The two general comparisons notice a loss, and let an addition pass."""

import pytest

from tests.upgrade import answers, rows
from tests.upgrade.business import Json

CAKE, TEA = {"id": 1, "name": "Cake"}, {"id": 2, "name": None}
LOSSES = {
    "a table": {},
    "a row": {"dish": [CAKE]},
    "a column": {"dish": [CAKE, {"id": 2}]},
    "a value": {"dish": [CAKE | {"name": None}, TEA]},
    "whose value it is": {"dish": [CAKE | {"id": 2}, TEA | {"id": 1}]},
}


@pytest.mark.parametrize("after", LOSSES.values(), ids=LOSSES)
def test_a_loss_is_noticed(after: Json) -> None:
    before = {"dish": [CAKE, TEA]}
    assert len(rows.lost(before, after, set())) == 1
    assert list(answers.differences(before, after))


def test_an_addition_is_no_loss() -> None:
    before, after = {"dish": [CAKE]}, {"dish": [CAKE | {"hours": []}, TEA], "fee": [TEA]}
    assert rows.lost(before, after, set()) == list(answers.differences(before, after)) == []


def test_a_change_on_purpose_excuses_only_its_own_column() -> None:
    before = {"dish": [CAKE]}
    assert rows.lost(before, {"dish": [CAKE | {"name": None}]}, {"dish.name"}) == []
    assert rows.lost(before, {"dish": [TEA]}, {"dish.name"})
