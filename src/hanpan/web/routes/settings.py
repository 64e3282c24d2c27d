"""What a page needs before anything else."""

import asyncio
from functools import cache

from fastapi import APIRouter

from hanpan import __version__
from hanpan.locale import LANGUAGES, catalogue, current_language
from hanpan.web.limits import LONGEST_PLAYER_NAME
from hanpan.web.models.base import Language
from hanpan.web.models.site import Health, Messages, Settings
from hanpan.web.problems import store_unavailable
from hanpan.web.visit import AnonymousVisit

_LONGEST_HEALTHY_WRITE_SECONDS = 2

router = APIRouter(tags=["site"])


@router.get("/healthz")
async def check_health(visit: AnonymousVisit) -> Health:
    """200 if the server can save games; 503 if a write fails or takes over two seconds."""
    try:
        await asyncio.wait_for(visit.site.heartbeat.beat(), _LONGEST_HEALTHY_WRITE_SECONDS)
    except TimeoutError:
        raise store_unavailable() from None
    return Health()


@router.get("/api/settings")
async def get_settings(visit: AnonymousVisit) -> Settings:
    site = visit.site
    return Settings.model_validate(
        {
            "version": __version__,
            "language": current_language(),
            "languages": LANGUAGES,
            "share_url": site.address.share_url,
            "local_only": site.address.local_only,
            "longest_player_name": LONGEST_PLAYER_NAME,
            "limits": site.limits,
        }
    )


@router.get("/api/messages/{language}")
async def get_messages(language: Language) -> Messages:
    return _messages(language)


@cache
def _messages(language: Language) -> Messages:
    # gettext has no public way to list a catalogue. It keys a plural by (singular, form).
    entries = getattr(catalogue(language), "_catalog", {}).items()
    messages = {key if isinstance(key, str) else key[0]: text for key, text in entries if key}
    return Messages(language=language, messages=messages)
