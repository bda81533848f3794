import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import to_builtins

from rules.armies.reading import convert_roster, read_roster
from rules.armies.roster import Roster, Row
from rules.armies.writing import write_roster
from rules.kernel.prompts import Refusal

CLEAN = """name = "Reef vanguard"
list = "koralon"
points = 1000

[[unit]]
type = "Brood"
models = 6
options = ["Leader", "Infiltrate"]

[[unit]]
type = "Phazon"
"""
ROSTER = Roster(
    name="Reef vanguard",
    list="koralon",
    points=1000,
    units=(Row("Brood", 6, ("Leader", "Infiltrate")), Row("Phazon")),
)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("", ""),
        ("\n", "\r\n"),
        ("\n", "\r"),
        ("\n", " \t\n  "),
        ("\n", "\u00a0\n\u00a0"),
        (" = ", "\u00a0=\u00a0"),
        ("name", "\ufeffname"),
        ("[[unit]]", "[[Units]]"),
        ("models", "Models"),
        ("options", "OPTION"),
        ('"Brood"', '"  Brood "'),
        ("Reef ", "Reef   "),
        ("= 6", '= "6"'),
        ("= 6", "= 6.0"),
        ("1000", '"1,000"'),
        ("1000", '1000\nmode = " Tournament"'),
        ('["Leader", "Infiltrate"]', '"Leader, Infiltrate"'),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(old, new):
    assert read_roster(CLEAN.replace(old, new).encode()) == ROSTER


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("models", "modles", 'Unit 1: "modles" is not a field .* "models"'),
        ("= 6", "= 6.5", r"Unit 1 \(Brood\), models: give a whole number"),
        ("= 6", "= true", "models: give a whole number"),
        ("= 6", "= 0", "models: give a number from 1"),
        ("= 6", "= 6\nModels = 5", '"models" is spelled in two ways'),
        ("= 6", "= 6\nmodels = 5", "Line 8 .* given twice"),
        ("= 6", "= " + "9" * 5000, "not valid TOML"),
        ("1000", "5001", "points: give a number from 1 to 5,000"),
        ("1000", "1.000", "points: give a whole number"),
        ("1000", "1,000", "Line 3 "),
        ("1000", '1000\nmode = "frendly"', 'mode: .* "friendly"'),
        ("1000", "1000\nformat = 2", "later version"),
        ("points = 1000", "", 'no "points"'),
        ('type = "Phazon"', "models = 1", 'Unit 2 has no "type"'),
        ('"Phazon"', '"Phazon"\nmode = "friendly"', 'Unit 2: "mode" belongs to the roster'),
        ('"Phazon"', "Phazon", r'Line 11 \(type = Phazon\) .* "quotes"'),
        ('"Phazon"', "\u201cPhazon\u201d", "Line 11 .* straight quotes"),
        ('"Leader"', "3", "options: give text"),
        ("name", "```toml\nname", "Line 1 .* backticks"),
        ("[[unit]]", "[unit]", "double brackets"),
        ("Reef", "\\u0000", "name: .* control character"),
        ("Reef", "x" * 61, "name: .* 60 characters"),
        ("\n\n", "\n" + "#" * 140_000 + "\n", "256 KB"),
        ("= 6", "= " + "[" * 100_000, "nested too deeply"),
        ("models", "a." * 100_000 + "a", "nested too deeply"),
        ('"Phazon"', '"Phazon"' + '\n[[unit]]\ntype = "a"' * 499, "at most 500 units"),
    ],
    ids=lambda text: ascii(text[:20]),
)
def test_anything_unclear_is_refused_with_the_place_and_the_cause(old, new, said):
    with pytest.raises(Refusal, match=said):
        read_roster(CLEAN.replace(old, new).encode())


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "cp1252"])
def test_another_encoding_is_named_as_the_cause(encoding):
    name = "Récif" if encoding == "cp1252" else "Reef"
    with pytest.raises(Refusal, match="as UTF-8"):
        read_roster(CLEAN.replace("Reef", name).encode(encoding))


def test_the_first_format_stays_readable():
    stored = {
        "format": 1,
        "name": "Old",
        "list": "a",
        "points": 9,
        "mode": "friendly",
        "scenario": "b",
        "waive": ["c"],
        "unit": [{"type": "d", "models": 2, "options": ["e"], "squadron": "f", "leads": True}],
    }
    terms = {"name": "Old", "list": "a", "points": 9, "mode": "friendly", "scenario": "b"}
    rows = (Row("d", 2, ("e",), "f", leads=True),)
    assert convert_roster(stored) == Roster(**terms, waive=("c",), units=rows)


FIELDS = st.sampled_from(Roster.__struct_encode_fields__ + Row.__struct_encode_fields__)
JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(FIELDS, inner, max_size=3),
    max_leaves=6,
)


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(FIELDS, JUNK | st.text(max_size=20))
def test_any_value_is_refused_or_survives_being_written(field, value):
    source = {"list": "a", "points": 5, "unit": [{"type": "b"}]}
    (source if field in Roster.__struct_encode_fields__ else source["unit"][0])[field] = value
    try:
        roster = convert_roster(source)
    except Refusal as refusal:
        said = refusal.text
    else:
        assert read_roster(write_roster(roster).encode()) == roster
        assert convert_roster(to_builtins(roster)) == roster
        return
    assert said.endswith((".", "?"))
