import pytest
from websockets.frames import Frame, Opcode

from voidsite.servers.framing import text_frame


@pytest.mark.parametrize("text", ["é" * 62 + "a", "é" * 63, "a" * 65_535, "a" * 65_536], ids=len)
def test_a_frame_is_what_another_library_makes(text):
    assert text_frame(text) == Frame(Opcode.TEXT, text.encode()).serialize(mask=False)
