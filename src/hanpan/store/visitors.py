"""The web server's visitors, and the key that makes one of them the owner.

Secrets arrive here already hashed.
"""

from typing import NamedTuple

from hanpan.store.database import Database
from hanpan.store.rows import now


class Visitor(NamedTuple):
    id: int
    owner: bool


class Visitors:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, token_hash: bytes) -> None:
        row = {"token_hash": token_hash, "owner": 0, "created_at": now()}
        self._database.insert("visitors", row)

    def find(self, token_hash: bytes) -> Visitor | None:
        row = self._database.row("SELECT id, owner FROM visitors WHERE token_hash = ?", token_hash)
        return Visitor(row["id"], bool(row["owner"])) if row else None

    def set_owner_key(self, key_hash: bytes) -> None:
        """Replace the key. Those who have used an earlier one stay owners."""
        self._database.run("UPDATE server SET owner_key_hash = ?", key_hash)

    def make_owner(self, visitor_id: int, key_hash: bytes) -> bool:
        """False if the key is not the current one."""
        return bool(
            self._database.run(
                "UPDATE visitors SET owner = 1"
                " WHERE id = ? AND EXISTS (SELECT 1 FROM server WHERE owner_key_hash = ?)",
                *(visitor_id, key_hash),
            )
        )

    def forget_owners(self) -> None:
        self._database.run("UPDATE visitors SET owner = 0 WHERE owner = 1")
