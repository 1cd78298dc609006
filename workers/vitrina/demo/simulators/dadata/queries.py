"""What all of DaData's methods have in common."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

Suggestion = dict[str, object]
# DaData reads "fynjy" as "антон", typed in the wrong keyboard layout.
LAYOUT = str.maketrans("qwertyuiop[]asdfghjkl;'zxcvbnm,.", "йцукенгшщзхъфывапролджэячсмитьбю")


class Query(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")

    count: Annotated[int, Field(ge=1)] = 10
