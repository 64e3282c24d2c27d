"""The database, for the commands that can do nothing without it."""

from collections.abc import Iterator
from contextlib import contextmanager

import click

from hanpan.cli.options import database_location
from hanpan.phrases.store import describe_store_error
from hanpan.store import Store, StoreError, open_store


@contextmanager
def opened_store(read_only: bool = True) -> Iterator[Store]:
    """Whatever goes wrong with the store inside the block ends the command with its cause."""
    try:
        with open_store(database_location(), read_only=read_only) as store:
            yield store
    except StoreError as error:
        raise click.ClickException(describe_store_error(error)) from error
