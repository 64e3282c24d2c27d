"""A released database opens whole, wherever its migration was killed."""

import random
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from unittest.mock import Mock

import pytest

from hanpan.app.backup.restoring import restore
from hanpan.store import NewerSchemaError, open_store, schema
from hanpan.store.backup import copying
from hanpan.store.location import postgres_url
from hanpan.store.sqlite import SQLite

FIRST_RELEASE = str(Path(__file__).parents[1] / "released/data/25c2daa/hanpan.db")

# Its arguments are the database, and the number or the text of a statement.
KILLED_BEFORE_STATEMENT = """
import itertools, os, sys
from hanpan.store import open_store
from hanpan.store.database import Database

run, count = Database.run, itertools.count()

def run_or_die(database, sql, *values):
    if sys.argv[2] in (str(next(count)), sql):
        print("killed", flush=True)
        os.kill(os.getpid(), 9)
    if sql == "BEGIN IMMEDIATE":  # have SQLite write before the commit, as in a large file
        run(database, "PRAGMA cache_size = 1")
    return run(database, sql, *values)

Database.run = run_or_die
open_store(sys.argv[1])
"""


@pytest.fixture
def old(database_location):
    restore(FIRST_RELEASE, database_location)
    return database_location


def rows_in(location):
    """Every table as it is stored, with no migration."""
    if postgres_url(location):
        from hanpan.store.postgres import PostgreSQL

        opened = closing(PostgreSQL(location, read_only=True))
        tables = "SELECT tablename AS name FROM pg_tables WHERE schemaname = 'public'"
    else:
        opened = copying.reading_file(location)
        tables = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    with opened as database:
        names = [row["name"] for row in database.rows(tables)]
        return {name: sorted(map(repr, database.rows(f"SELECT * FROM {name}"))) for name in names}


def migrate_counting_statements(path):
    with closing(SQLite(path, "mode=rw")) as database:
        database.run = Mock(wraps=database.run)
        schema.migrate(database)
    return database.run.call_count


def test_a_killed_migration_changes_nothing_and_the_next_is_whole(old, tmp_path):
    unkilled = restore(FIRST_RELEASE, str(tmp_path / "unkilled.db")).place
    statements = migrate_counting_statements(unkilled)
    before = rows_in(old)
    for moment in [*random.Random(1).sample(range(statements), 2), "COMMIT"]:
        command = [sys.executable, "-c", KILLED_BEFORE_STATEMENT, old, str(moment)]
        assert subprocess.run(command, capture_output=True, text=True).stdout == "killed\n"
        assert rows_in(old) == before
    open_store(old).close()
    assert rows_in(old) == rows_in(unkilled)


@pytest.mark.parametrize("read_only", [False, True])
def test_an_older_release_leaves_the_migrated_rows_alone(old, monkeypatch, read_only):
    open_store(old).close()
    before = rows_in(old)
    with monkeypatch.context() as patch, pytest.raises(NewerSchemaError):
        patch.setattr(schema, "MIGRATIONS", schema.MIGRATIONS[:-1])
        open_store(old, read_only=read_only)
    assert rows_in(old) == before
