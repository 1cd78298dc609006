"""What comes with an order."""

from vitrina.demo.drawing.pen import SHINE, Pen

STEEL = "#a9b2b6"


def cutlery(pen: Pen, name: str, description: str) -> None:
    if "пакет" in name:
        pen.raised(20).box("#d39c5c", 44j, 140, 156, 8)
        pen.box("#bd8446", -98j, 140, 14, 4)
        pen.raised().line("#8a5528", 11, -60 - 76j, -66 - 200j, 66 - 200j, 60 - 76j)
        pen.oval("#fbefd8", 56j, 70)
        pen.at(56j).shape("#d43d22", 8, -38 - 32j, 38 - 32j, 52j)
        return
    for turn in (-12, 4, 18) if "салфет" in name else (8,):
        napkin = pen.at(0, 1, turn)
        napkin.raised(14).box("#fffcf5", 0, 170, 170, 8)
        for y in (128j, 144j, -128j, -144j):
            napkin.box("#d9573c", y, 170, 3, 1)
    if "салфет" in name:
        return
    tool = pen.at(0, 1, 38)
    tool.raised(9).line(STEEL, 18, -80j, 60j)
    if "нож" in name:
        tool.raised(9).shape(STEEL, 60, 14 + 30j, 14 - 226j, 13 - 226j, -40 - 150j, -30 + 30j)
    elif "ложка" in name:
        tool.raised(9).oval(STEEL, -138j, 54, 76)
        tool.oval(SHINE, -4 - 142j, 40, 60)
    else:
        tool.raised(9).shape(
            STEEL, 50, -42 - 130j, -42 - 131j, 42 - 131j, 42 - 130j, 40 - 62j, -40 - 62j
        )
        for x in (-36, -12, 12, 36):
            tool.line(STEEL, 12, x - 120j, x - 210j)
    tool.raised(9).line("#8a5528", 36, 36j, 200j)
    tool.line("#ffffff33", 6, -7 + 40j, -7 + 196j)
