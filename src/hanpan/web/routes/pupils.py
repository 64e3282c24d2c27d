"""The teacher's changes to a class's roster. Each answers with the class as it then is."""

from fastapi import APIRouter

from hanpan.app.classes import roster
from hanpan.web.classes import change_class
from hanpan.web.models.classes import ClassView, NewPupils, PupilChange
from hanpan.web.problems import documented
from hanpan.web.visit import KnownVisit

router = APIRouter(
    prefix="/api/classes/{id}/pupils", tags=["classes"], responses=documented(401, 404, 409)
)


@router.post("", status_code=201)
async def add_pupils(id: str, body: NewPupils, visit: KnownVisit) -> ClassView:
    return await change_class(
        visit, id, lambda store: roster.add_pupils(store, visit.caller, id, body.names)
    )


@router.post("/release")
async def release_all_names(id: str, visit: KnownVisit) -> ClassView:
    return await change_class(
        visit, id, lambda store: roster.release_all_names(store, visit.caller, id)
    )


@router.patch("/{pupil}")
async def rename_pupil(id: str, pupil: int, body: PupilChange, visit: KnownVisit) -> ClassView:
    return await change_class(
        visit, id, lambda store: roster.rename_pupil(store, visit.caller, id, pupil, body.name)
    )


@router.post("/{pupil}/release")
async def release_name(id: str, pupil: int, visit: KnownVisit) -> ClassView:
    """The device that held the name is out. Whoever joins under it next goes on with its games."""
    return await change_class(
        visit, id, lambda store: roster.release_name(store, visit.caller, id, pupil)
    )


@router.delete("/{pupil}")
async def remove_pupil(id: str, pupil: int, visit: KnownVisit) -> ClassView:
    """Their games stay with the class."""
    return await change_class(
        visit, id, lambda store: roster.remove_pupil(store, visit.caller, id, pupil)
    )
