"""A class as the API answers it."""

from collections.abc import Callable, Sequence

from hanpan.app.classes.roles import Role, require_member
from hanpan.app.classes.roster import playing
from hanpan.app.online.access import Caller
from hanpan.app.online.visitors import require_visitor
from hanpan.store import Store
from hanpan.store.classes import Pupil, SchoolClass
from hanpan.store.visitors import Visitor
from hanpan.web.models import classes as models
from hanpan.web.visit import Visit


def pupil_model(pupil: Pupil) -> models.Pupil:
    return models.Pupil(id=pupil.id, name=pupil.name, joined=pupil.visitor_id is not None)


def roster(school_class: SchoolClass, pupils: Sequence[Pupil], visitor: Visitor) -> models.Roster:
    return models.Roster(
        id=school_class.link,
        name=school_class.name,
        pupils=list(map(pupil_model, pupils)),
        you=next((pupil.id for pupil in pupils if pupil.visitor_id == visitor.id), None),
    )


def class_view(store: Store, link: str, caller: Caller) -> models.ClassView:
    school_class, role, _pupil = require_member(store, link, caller)
    return models.ClassView(
        **dict(
            roster(school_class, store.classes.pupils(school_class.id), require_visitor(caller))
        ),
        role=role,
        joining_open=school_class.joining_open,
        code=school_class.code if role is Role.TEACHER else None,
        playing=sorted(filter(None, playing(store, school_class.id))),
    )


async def change_class(
    visit: Visit, link: str, use_case: Callable[[Store], object]
) -> models.ClassView:
    """Store a change, pass it on to the games that are open, and give the class as it then is."""
    storage = visit.site.storage
    await storage.write(use_case)
    await visit.site.rooms.compare_revisions()
    return await storage.read(lambda store: class_view(store, link, visit.caller))
