import io

import pytest

from vitrina.iiko import json_stream


@pytest.mark.parametrize(
    ("escaped", "text"),
    [
        (r"a\udf55b", "a\ufffdb"),
        (r"a\uD83Cb", "a\ufffdb"),
        (r"\ud83c\udf55\ud83c", "🍕\ufffd"),
        (r"\\udf55", r"\udf55"),
    ],
)
def test_half_an_emoji_costs_one_character_wherever_a_chunk_ends(escaped, text):
    for padding in range(4070, 4100):
        document = f'["{"x" * padding}{escaped}"]'.encode()
        assert json_stream.parse(io.BytesIO(document)) == ["x" * padding + text]
