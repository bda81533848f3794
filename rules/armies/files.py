"""Turning the bytes of a TOML file into tables, or saying why that cannot be done."""

import re
import tomllib
from typing import Any

from rules.kernel.prompts import Refusal

MAX_BYTES = 256 * 1024

# tomllib takes time quadratic in the parts of a dotted key, and no file of ours needs many.
_LONG_DOTTED_KEY = re.compile(
    r"""\.(?:[ \t]*(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*\.){24}"""
)
_CURLY_QUOTES = re.compile("[\u2018\u2019\u201c\u201d]")
_BARE_WORD = re.compile(r"=\s*\[?\s*(?!true|false)[^\W\d]")


def parse_toml(data: bytes) -> dict[str, Any]:
    if len(data) > MAX_BYTES:
        raise Refusal("", f"The file is larger than the limit of {MAX_BYTES // 1024} KB.")
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise Refusal("", f"Line {line} is not UTF-8 text. Save the file as UTF-8.") from None
    if "\0" in text:
        raise Refusal("", "The file is not UTF-8 text. Save it as UTF-8.")
    text = text.replace("\u00a0", " ")  # as pasted from a web page
    text = "\n".join(line.strip() for line in re.split(r"\r\n?|\n", text))
    if _LONG_DOTTED_KEY.search(text):
        raise Refusal("", "The file is nested too deeply.")
    try:
        return tomllib.loads(text + "\n")
    except RecursionError:
        raise Refusal("", "The file is nested too deeply.") from None
    except ValueError as error:
        raise Refusal("", _explain(str(error), text)) from None


def _explain(error: str, text: str) -> str:
    place = re.fullmatch(r"(.*) \(at line (\d+), column \d+\)", error, re.DOTALL)
    if not place:
        return f"The file is not valid TOML: {error[:120]}."
    cause, line = place[1][:120], text.split("\n")[int(place[2]) - 1]
    if _CURLY_QUOTES.search(line):
        cause = 'Use straight quotes ("), not curly ones'
    elif line.startswith("```"):
        cause = "Remove the lines of backticks"
    elif cause == "Invalid value" and _BARE_WORD.search(line):
        cause = 'Put names in "quotes"'
    elif cause.startswith(("Cannot overwrite", "Cannot declare")):
        cause = "This is given twice. Start each row with double brackets, as in [[unit]]"
    return f"Line {place[2]} ({line[:60]}) is not valid TOML. {cause}."
