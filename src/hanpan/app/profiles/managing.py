"""Listing, finding, adding and renaming profiles.

`user` is the visitor who asks, or None for the console. A browser that has followed the private
link has the console's profiles.
"""

from typing import NamedTuple

from hanpan.app.profiles.errors import ProfileError, ProfileFault
from hanpan.app.profiles.names import find_named, profile_name
from hanpan.store import Store
from hanpan.store.ownership import CONSOLE, host_for, owners_for
from hanpan.store.profiles import Profile
from hanpan.store.visitors import Visitor

MOST_PROFILES = 200


class ProfileSummary(NamedTuple):
    profile: Profile
    games: int
    classes: list[str]
    """The names of those that it has made, which are deleted with it."""


def profiles_of(store: Store, user: Visitor | None) -> list[Profile]:
    """The default profile comes first."""
    return store.profiles.of(host_for(user) if user else CONSOLE)


def owners_of(profile: Profile, user: Visitor | None) -> list[int]:
    """The IDs under which a profile's things are stored."""
    if user and profile.is_default:
        return owners_for(Visitor(user.own_id, user.owner))
    return [profile.id]


def summarise(store: Store, user: Visitor | None) -> list[ProfileSummary]:
    return [summary_of(store, user, profile) for profile in profiles_of(store, user)]


def summary_of(store: Store, user: Visitor | None, profile: Profile) -> ProfileSummary:
    owners = owners_of(profile, user)
    classes = [school_class.name for school_class in store.classes.owned_by(owners)]
    return ProfileSummary(profile, store.belongings.count_games(owners), classes)


def profile_named(store: Store, name: str) -> Profile:
    """One of the console's."""
    if profile := find_named(profiles_of(store, None), name):
        return profile
    raise ProfileError(ProfileFault.UNKNOWN, name=name)


def profile_with_id(store: Store, user: Visitor | None, profile_id: int) -> Profile:
    for profile in profiles_of(store, user):
        if profile.id == profile_id:
            return profile
    raise ProfileError(ProfileFault.GONE)


def add_profile(store: Store, user: Visitor | None, name: str) -> Profile:
    name = profile_name(name)
    with store.transaction():
        store.visitors.lock()
        profiles = profiles_of(store, user)
        if len(profiles) >= MOST_PROFILES:
            raise ProfileError(ProfileFault.TOO_MANY, limit=MOST_PROFILES)
        _require_free(profiles, name)
        return store.profiles.add(profiles[0].host_id, name)


def rename_profile(store: Store, user: Visitor | None, profile_id: int, name: str) -> Profile:
    name = profile_name(name)
    with store.transaction():
        store.visitors.lock()
        renamed = profile_with_id(store, user, profile_id)._replace(name=name)
        _require_free([other for other in profiles_of(store, user) if other.id != profile_id], name)
        store.profiles.save(renamed)
    return renamed


def _require_free(profiles: list[Profile], name: str) -> None:
    if taken := find_named(profiles, name):
        raise ProfileError(ProfileFault.NAME_TAKEN, name=name if taken.is_default else taken.name)
