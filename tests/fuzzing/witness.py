"""Watches a site's database and output while it is fuzzed, and keeps what went wrong."""

import re
import sqlite3

import psycopg

# The first is written as time passes; the second is SQLite's own.
IGNORED = {"matches_uptime", "sqlite_sequence"}


class Witness:
    def __init__(self, site):
        self.site = site
        self.faults = []
        self.calls = 0
        self._read = len(site.output)
        if url := site.env.get("DATABASE_URL"):
            self.database = psycopg.connect(url, autocommit=True)
            names = self._all("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
            digest = "SELECT '{0}', sum(hashtext(it::text)) FROM {0} it"
        else:
            self.database = sqlite3.connect(site.data / "voidsite.sqlite3", timeout=20)
            names = self._all("SELECT name FROM sqlite_master WHERE type = 'table'")
            digest = None
        self.tables = [name for (name,) in names if name not in IGNORED]
        self._digests = digest and " UNION ALL ".join(map(digest.format, self.tables))
        self._before = self.state()

    def __enter__(self):
        return self

    def __exit__(self, error, *_):
        self.database.close()
        print(f"{self.calls} calls were judged.")
        assert error or not self.faults, "\n".join(self.faults)

    def _all(self, query):
        return self.database.execute(query).fetchall()

    def state(self):
        if self._digests:
            return dict(self._all(self._digests))
        return {name: self._all(f"SELECT * FROM {name}") for name in self.tables}

    def note(self, fault, call):
        if fault not in self.faults:
            self.faults.append(fault)
            print(f"{fault}\n  after {call!a:.600}", flush=True)

    def accept_changes(self):
        self._before = self.state()

    def judge(self, call, *, may_change, status=200, but_for=()):
        self.calls += 1
        before, self._before = self._before, self.state()
        changed = [name for name in before if before[name] != self._before[name]]
        if set(changed) - set(but_for) and not may_change:
            self.note(f"{call[0]} changed {changed}", call)
        output = self.site.output
        news, self._read = output[self._read :], len(output)
        if "Traceback" in news or " ERROR " in news:
            self.note(_gist(news), call)
        elif status >= 500:
            self.note(f"{call[0]} gave {status}", call)


def _gist(output):
    """The innermost of our own frames and the error, so that one fault is reported once."""
    ours = re.findall(r'File "[^"]*?/((?:games|rules|voidsite)/[^"]+)", line (\d+)', output)
    errors = re.findall(r"^[\w.]+(?:Error|Exception|Exist)\b.{0,100}", output, re.MULTILINE)
    return f"{ours[-3:]} {errors[-1]}" if errors else output[-500:]
