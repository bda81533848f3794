"""Write the TypeScript types of what the server sends. With --check, fail if they are stale."""

import argparse
import json
import sys
from collections.abc import Iterable
from pathlib import Path

from msgspec import inspect

from games.lessons.messages import Coaching
from games.matches.messages import Boot, ClientFrame, ServerFrame
from games.rosters.messages import Workbench
from rules.kernel.prompts import Value
from rules.kernel.scene import Entity

TARGET = Path(__file__).parent / "src" / "net" / "messages.ts"
HEADER = "// Generated from games/*/messages.py by generate_types.py. Do not edit.\n"
UNIONS = {"ServerFrame": ServerFrame, "ClientFrame": ClientFrame, "Entity": Entity, "Value": Value}
PLAIN = {
    inspect.AnyType: "unknown",
    inspect.BoolType: "boolean",
    inspect.FloatType: "number",
    inspect.IntType: "number",
    inspect.NoneType: "null",
    inspect.StrType: "string",
}


class Writer:
    """Spells types, and collects an interface for each struct that it meets."""

    def __init__(self) -> None:
        self.interfaces: dict[str, str] = {}

    def spell(self, kind: inspect.Type) -> str:
        match kind:
            case inspect.Metadata():
                return self.spell(kind.type)
            case inspect.StructType():
                return self.declare(kind)
            case inspect.UnionType():
                return " | ".join(self.each(kind.types))
            case inspect.LiteralType():
                return " | ".join(json.dumps(value) for value in kind.values)
            case inspect.TupleType():
                return f"[{', '.join(self.each(kind.item_types))}]"
            case inspect.ListType() | inspect.VarTupleType():
                return f"Array<{self.spell(kind.item_type)}>"
            case inspect.DictType():
                return f"Record<string, {self.spell(kind.value_type)}>"
        return PLAIN[type(kind)]

    def each(self, kinds: Iterable[inspect.Type]) -> list[str]:
        return [self.spell(kind) for kind in kinds]

    def declare(self, struct: inspect.StructType) -> str:
        name = struct.cls.__name__
        if name not in self.interfaces:
            sparse = struct.cls.__struct_config__.omit_defaults
            rows = [f"  {struct.tag_field}: {json.dumps(struct.tag)};\n"] if struct.tag else []
            for field in struct.fields:
                optional = "?" if sparse and not field.required else ""
                rows.append(f"  {field.encode_name}{optional}: {self.spell(field.type)};\n")
            self.interfaces[name] = f"export interface {name} {{\n{''.join(rows)}}}\n"
        return name


def source() -> str:
    writer = Writer()
    unions = [
        f"export type {name} = {writer.spell(inspect.type_info(union))};\n"
        for name, union in UNIONS.items()
    ]
    for page in (Boot, Workbench, Coaching):
        writer.spell(inspect.type_info(page))
    return "\n".join([HEADER, *unions, *writer.interfaces.values()])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    if not parser.parse_args().check:
        TARGET.write_text(source(), encoding="utf-8")
    elif TARGET.read_text(encoding="utf-8") != source():
        sys.exit(f"{TARGET} is out of date. Run frontend/generate_types.py.")


if __name__ == "__main__":
    main()
