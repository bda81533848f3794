"""Reading a list of entrants as spreadsheets save it, and writing files that are safe to open."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Sequence

from msgspec import Struct

from rules.kernel.prompts import Refusal

MOST_ENTRANTS = 1024
LONGEST_CELL = 254

_HEADINGS = {
    "name": ("name", "names", "player", "players", "playername", "fullname", "entrant"),
    "first": ("firstname", "forename", "givenname"),
    "last": ("lastname", "surname", "familyname"),
    "username": ("username", "user", "account", "login"),
    "email": ("email", "emailaddress", "mail"),
}
_COLUMNS = {heading: column for column, headings in _HEADINGS.items() for heading in headings}
_DELIMITERS = ",;\t|"
_FORMULA = re.compile(r"\s*[=+\-@\uff1d\uff0b\uff0d\uff20]|[\t\r\n]")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f]")
_EMAIL = re.compile(r"[^@\s,;<>]+@[^@\s,;<>]+\.[^@\s,;<>]+")

Rows = list[tuple[int, list[str]]]  # each with its line number


class Invitee(Struct, frozen=True):
    name: str = ""
    username: str = ""
    email: str = ""

    @property
    def key(self) -> str:
        """Two rows with one key are one person."""
        if self.username:
            return f"user {self.username.lower()}"
        return f"mail {self.email}" if self.email else f"name {self.name.lower()}"


def read_entrants(data: bytes) -> list[Invitee]:
    """Each person once. Raises `Refusal`, with the line and the cause."""
    header, rows = _table(_text(data))
    columns = _columns(header)
    for column in filter(None, columns):
        if columns.count(column) > 1:
            raise Refusal("", f"Two columns both give the {column}. Remove or rename one.")
    found: dict[str, Invitee] = {}
    for line, cells in rows:
        if _columns(cells) == columns:
            continue
        if any(cells[len(header) :]):
            raise Refusal("", f"Line {line} has more cells than the header. Put names in quotes.")
        invitee = _invitee(line, dict(zip(columns, cells, strict=False)))
        if invitee != Invitee():
            found.setdefault(invitee.key, invitee)
        if len(found) > MOST_ENTRANTS:
            raise Refusal("", f"The list has more than {MOST_ENTRANTS:,} entrants, the limit.")
    if not found:
        raise Refusal("", "The list has a header but no entrants under it.")
    return list(found.values())


def write(rows: Iterable[Sequence[object]]) -> bytes:
    """With the mark by which Excel knows UTF-8, and no text that would run as a formula."""
    out = io.StringIO()
    # Quoted, or a spreadsheet that splits at semicolons would start a new cell inside a name.
    writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_inert(cell) for cell in row] for row in rows)
    return out.getvalue().encode("utf-8-sig")


def _inert(cell: object) -> object:
    if not isinstance(cell, str):
        return cell
    cell = re.sub(r"([;\n]\s*)(?=[=+\-@])", r"\1'", cell)
    return f"'{cell}" if _FORMULA.match(cell) else cell


def _text(data: bytes) -> str:
    advice = "Save the list as “CSV UTF-8”."
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise Refusal("", f"Line {line} is not UTF-8 text. {advice}") from None
    if "\0" in text:
        raise Refusal("", f"The file is not UTF-8 text. {advice}")
    return unicodedata.normalize("NFC", text)


def _table(text: str) -> tuple[list[str], Rows]:
    """The header is the line, by any delimiter, that names most columns; titles lie above it."""
    lines = io.StringIO(text, newline=None).readlines()
    named, start, delimiter = 0, 0, ","
    for at, line in enumerate(lines[:50]):
        for each in sorted(_DELIMITERS, key=lambda each: -line.count(each)):
            count = len(set(_columns(line.split(each))) - {""})
            if count > named:
                named, start, delimiter = count, at, each
    if not named:
        raise Refusal("", "No header was found. Head a column “name”, “username” or “email”.")
    reader = csv.reader(lines[start:], delimiter=delimiter, skipinitialspace=True)
    rows = []
    try:
        for cells in reader:
            line_number = start + reader.line_num
            rows.append((line_number, [cell.strip() for cell in cells]))
    except csv.Error as error:
        raise Refusal("", f"Line {start + reader.line_num} cannot be read: {error}.") from None
    return rows[0][1], [row for row in rows[1:] if any(map(str.isalnum, "".join(row[1])))]


def _columns(cells: list[str]) -> list[str]:
    return [_COLUMNS.get(re.sub(r"[\W_]", "", cell).lower(), "") for cell in cells]


def _invitee(line: int, cells: dict[str, str]) -> Invitee:
    cells.pop("", None)
    for column, cell in cells.items():
        if "\n" in cell:
            raise Refusal("", f"Line {line}: the {column} has a line break or a quote left open.")
        if _CONTROL.search(cell):
            raise Refusal("", f"Line {line}: the {column} holds control characters.")
        if len(cell) > LONGEST_CELL:
            raise Refusal("", f"Line {line}: the {column} is over {LONGEST_CELL} characters.")
    email = cells.get("email", "").lower()
    if email and not _EMAIL.fullmatch(email):
        raise Refusal("", f"Line {line}: “{email[:60]}” is not an email address.")
    name = cells.get("name") or f"{cells.get('first', '')} {cells.get('last', '')}"
    return Invitee(" ".join(name.split()), cells.get("username", "").removeprefix("@"), email)
