"""All that a running server holds."""

import asyncio
from collections import Counter
from functools import partial

from hanpan.app.classes import roles
from hanpan.app.online import visitors
from hanpan.app.online.access import Caller
from hanpan.store import Store
from hanpan.web.address import Address
from hanpan.web.analysis_engines import AnalysisEngines
from hanpan.web.answers import SharedAnswers
from hanpan.web.beacons import Beacons
from hanpan.web.collection_reviews import CollectionReviews
from hanpan.web.guesses import CodeGuesses
from hanpan.web.limits import Limits
from hanpan.web.play import synchronisation
from hanpan.web.play.clock_watcher import watch_clocks
from hanpan.web.play.heartbeat import Heartbeat
from hanpan.web.play.registry import RoomRegistry
from hanpan.web.play.replies import ComputerReplies
from hanpan.web.play.room import Room
from hanpan.web.rates import HOUR, MINUTE, Rate
from hanpan.web.reviews import Reviews
from hanpan.web.searches import Searches
from hanpan.web.storage import Storage
from hanpan.web.tasks import BackgroundTasks, with_retries
from hanpan.web.uploads import Uploads
from hanpan.web.walls import Walls


class Site:
    def __init__(
        self,
        store: Store,
        address: Address,
        limits: Limits,
        relays: tuple[str, ...],
        stopping: asyncio.Event,
    ) -> None:
        self.address = address
        self.limits = limits
        self.stopping = stopping
        self.storage = Storage(store)
        self.tasks = BackgroundTasks()
        self.searches = Searches(limits.searches, limits.waiting_searches)
        replies = ComputerReplies(self.searches, self.tasks, limits.search_ms)
        self.heartbeat = Heartbeat(self.storage)
        self.rooms = RoomRegistry(self.storage, self.heartbeat, self.tasks, replies)
        self.walls = Walls(self.rooms)
        self.reviews = Reviews(self.storage, self.tasks, self.searches, limits)
        self.collection_reviews = CollectionReviews(self.storage, self.tasks, self.reviews, limits)
        self.uploads = Uploads(self.storage, limits)
        self.shared_answers = SharedAnswers()
        self.beacons = Beacons(self.storage, self.tasks, relays)
        self.analysis_engines = AnalysisEngines(
            self.searches, limits.searches, limits.analysis_boards
        )
        self.analysis_requests = Rate(limits.analysis_requests_per_minute, MINUTE)
        self.list_readings = Rate(limits.lists_per_minute, MINUTE)
        self.creations = Rate(limits.creations_per_hour, HOUR)
        self.analyses = Rate(limits.analyses_per_minute, MINUTE)
        self.coaching = Rate(limits.coaching_per_minute, MINUTE)
        self.code_guesses = CodeGuesses(limits)
        self.sockets: Counter[str] = Counter()  # by client

    async def start(self) -> None:
        """Take up the games that were on when a server last stopped, and keep watching them."""
        await self.heartbeat.beat()
        await self.rooms.load_waiting(ours=True)
        for duty in (
            partial(watch_clocks, self.rooms, self.heartbeat),
            partial(synchronisation.follow_changes, self.rooms, self.storage.store),
            partial(synchronisation.take_over_games, self.rooms),
        ):
            self.tasks.start(with_retries(duty))

    async def identify(self, token: str | None) -> Caller:
        if not token:
            return Caller()
        return await self.storage.read(lambda store: visitors.identify(store, token))

    async def admit(self, room: Room, caller: Caller) -> None:
        """Refuse whoever may not see a game."""
        if roles.needs_membership(room.hosted, caller):
            await self.storage.read(
                partial(roles.require_may_watch, link=room.hosted.link, caller=caller)
            )

    async def close(self) -> None:
        await self.tasks.close()
        self.searches.close()
        self.reviews.close()
        self.analysis_engines.close()
        self.uploads.close()
        self.beacons.close()
        await self.storage.close()
