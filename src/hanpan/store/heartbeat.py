"""When a server was last known to be keeping the clocks."""

from hanpan.store.database import Database
from hanpan.store.rows import to_microseconds, to_seconds


class Heartbeat:
    def __init__(self, database: Database) -> None:
        self._database = database

    def beat(self, moment: float) -> float:
        """Store a server's heartbeat, and return the time of the one before."""
        with self._database.transaction():
            self._database.lock("heartbeat")
            before = self.last()
            self._database.run("UPDATE server SET alive_at = ?", to_microseconds(moment))
        return before

    def last(self) -> float:
        return to_seconds(self._database.value("SELECT alive_at FROM server"))
