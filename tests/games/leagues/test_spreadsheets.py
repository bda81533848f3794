import csv
import io

import pytest

from games.accounts.models import Player
from games.leagues.models import Entry
from games.leagues.reckoning.spreadsheets import Invitee, read_entrants, write
from rules.kernel.prompts import Refusal
from tests.games.leagues.club import Club

PEOPLE = [Invitee("Zoë Ruiz", "zoe", "zoe@example.org"), Invitee("Ng, Al")]


@pytest.mark.parametrize(
    "text",
    [
        'name,username,email\nZoë Ruiz,zoe,zoe@example.org\n"Ng, Al",,\n',
        "\ufeffNAME;User name;E-Mail\r\nZoë Ruiz;zoe;ZOE@example.org\r\n;;\r\nNg, Al;;\r\n",
        "Players;;\n\nName;Username;Email\nZoë Ruiz;@zoe;zoe@example.org\n\nNg, Al\nng, al\n",
        "sep=;\rPaid;Email;Name;Username\ryes;zoe@example.org; Zoe\u0308\u00a0Ruiz ;zoe\r;;Ng, Al",
        "```\nname|username|email\n-|-|-\nZoë Ruiz|zoe|zoe@example.org\nNg, Al\n```",
        "First name\tSurname\tUsername\tEmail\nZoë\tRuiz\tzoe\tzoe@example.org\nNg,\tAl\t\t\n",
    ],
)
def test_a_list_as_spreadsheets_save_it_reads_like_a_clean_one(text):
    assert read_entrants(text.encode()) == PEOPLE


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("name\nZoë".encode("cp1252"), "Line 2 is not UTF-8"),
        ("name\nAl".encode("utf-16-le"), "not UTF-8"),
        (b"Ada\nBo\n", "No header"),
        (b"name\n\n", "no entrants"),
        (b"name,email\nAl,al at home\n", "Line 2: “al at home” is not an email"),
        (b"name,club\nNg, Al,York\n", "Line 2 has more cells"),
        (b'name\n"Al\nBo\n', "quote left open"),
        (b"name\n\x1b[32mAl\n", "control characters"),
        (b"name,player\nAl,Bo\n", "Two columns"),
        (b"name\n" + b"\n".join(b"P%d" % at for at in range(1025)), "more than 1,024"),
    ],
    ids=lambda it: it if isinstance(it, str) else "",
)
def test_any_other_is_refused_with_its_cause(data, cause):
    with pytest.raises(Refusal) as refusal:
        read_entrants(data)
    assert cause in refusal.value.text


def test_names_cannot_run_as_formulas():
    names = ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", " =1"]
    (row,) = csv.reader(io.StringIO(write([[*names, "a;=1", -3]]).decode("utf-8-sig")))
    assert row == [*(f"'{name}" for name in names), "a;'=1", "-3"]


@pytest.mark.django_db
def test_1024_are_invited_and_enter_but_no_more():
    club = Club(1)
    rows = [f"{'=Name ' * 8}{at};{'u' * 36}{at};{'e' * 40}{at}@example.org" for at in range(1024)]
    path, sheet = f"{club.api}invitations/import/", "\n".join(["name;username;email", *rows])
    assert club.organiser.client.post(path, sheet, "text/csv").json()["added"] == 1024
    assert club.organiser.client.post(path, "name\nOne more", "text/csv").status_code == 422
    assert club.organiser.client.post(path, sheet * 2, "text/csv").status_code == 413
    assert club.organiser.get(f"{club.api}invitations.csv").count("\"'=Name") == 1024

    players = Player.objects.bulk_create(Player(username=f"extra{at}") for at in range(1022))
    alike = {"league_id": club.id, "declared": Entry.objects.get().declared}
    Entry.objects.bulk_create(Entry(player=it, rated_as=it.pk, **alike) for it in players)
    club.join()
    refused = club.newcomer().call("post", f"{club.api}entries/", roster="starter")
    assert "1,024" in refused.json()["text"]
