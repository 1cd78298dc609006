"""DaData's suggestions of first names."""

from typing import Literal

from vitrina.demo.simulators.dadata.queries import LAYOUT, Query, Suggestion

NAMES = {
    "FEMALE": "Александра Алина Анастасия Анна Виктория Дарья Елена Ирина Мария Наталья Ольга",
    "MALE": "Александр Алексей Андрей Антон Виктор Дмитрий Иван Максим Михаил Олег Сергей",
}


class NameQuery(Query):
    query: str
    parts: list[Literal["SURNAME", "NAME", "PATRONYMIC"]] | None = None
    gender: Literal["UNKNOWN", "MALE", "FEMALE"] = "UNKNOWN"


def matches(asked: NameQuery) -> list[Suggestion]:
    start = asked.query.strip().lower().translate(LAYOUT)
    if not start or "NAME" not in (asked.parts or ["NAME"]):
        return []
    return [
        {
            "value": name,
            "unrestricted_value": name,
            "data": {"surname": None, "name": name, "patronymic": None, "gender": sex, "qc": "0"},
        }
        for sex, names in NAMES.items()
        if asked.gender in (sex, "UNKNOWN")
        for name in names.split()
        if name.lower().startswith(start)
    ]
