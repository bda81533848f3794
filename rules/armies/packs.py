"""Force packs: lists that an operator adds as files."""

from msgspec import Struct


class PackFault(Struct, frozen=True):
    """Why a pack was left out. `field` is empty if the file as a whole is at fault."""

    file: str
    field: str
    text: str

    def __str__(self) -> str:
        return ": ".join(part for part in (self.file, self.field, self.text) if part)
