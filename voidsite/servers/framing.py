from functools import lru_cache
from struct import pack

FINAL_TEXT = 0x81


@lru_cache(maxsize=1)
def text_frame(text: str) -> bytes:
    """A server's frames are not masked, so one serves a whole room."""
    payload = text.encode()
    if (size := len(payload)) < 126:
        return pack("!BB", FINAL_TEXT, size) + payload
    if size < 2**16:
        return pack("!BBH", FINAL_TEXT, 126, size) + payload
    return pack("!BBQ", FINAL_TEXT, 127, size) + payload
