"""A class as a whole: making, joining, changing, exporting and deleting it.

To whoever is not in a class, its routes answer 404. To a pupil, the teacher's answer 403.
"""

from fastapi import APIRouter, Response

from hanpan.app.classes import deleting, exporting, joining, managing, races, summons, teachers
from hanpan.app.classes.pausing import set_paused
from hanpan.app.classes.roles import require_teacher
from hanpan.store import Store
from hanpan.timekeeping import now
from hanpan.web.answers import built_in_thread
from hanpan.web.classes import change_class, class_view, pupil_model, roster
from hanpan.web.models import classes as models
from hanpan.web.models.races import RaceResult
from hanpan.web.problems import documented
from hanpan.web.qr import qr_code
from hanpan.web.races import race_result
from hanpan.web.visit import KnownVisit

router = APIRouter(prefix="/api/classes", tags=["classes"], responses=documented(401, 404, 409))


@router.post("", status_code=201)
async def create_class(body: models.NewClass, visit: KnownVisit) -> models.CreatedClass:
    """Whoever makes a class is its teacher."""
    visit.count_creation()
    made = await visit.site.storage.write(
        lambda store: managing.create_class(store, visit.caller, body.name, body.pupils)
    )
    return models.CreatedClass(id=made.link, code=made.code)


@router.get("")
async def list_classes(visit: KnownVisit) -> models.ClassList:
    """Those that the visitor teaches or attends."""
    found = await visit.site.storage.read(lambda store: managing.classes_of(store, visit.caller))
    return models.ClassList(
        classes=[
            models.ListedClass(id=school_class.link, name=school_class.name, role=role)
            for school_class, role, _pupil in found
        ]
    )


@router.post("/lookup")
async def find_class(body: models.Code, visit: KnownVisit) -> models.Roster:
    """The class that has this code, with the names to choose from, while joining is open."""
    with visit.site.code_guesses.attempt(visit.visitor.own_id, visit.client):
        found = await visit.site.storage.read(lambda store: joining.find_class(store, body.code))
    return roster(*found, visit.visitor)


@router.get("/summons")
async def get_summons(visit: KnownVisit) -> models.Summons:
    """A pupil's pages ask this every few seconds, and go to the game."""
    found = await visit.site.storage.read(lambda store: summons.summons_for(store, visit.caller))
    return models.Summons(**found._asdict())


@router.get("/{id}")
async def get_class(id: str, visit: KnownVisit) -> models.ClassView:
    return await visit.site.storage.read(lambda store: class_view(store, id, visit.caller))


@router.patch("/{id}")
async def change_settings(id: str, body: models.ClassChange, visit: KnownVisit) -> models.ClassView:
    def change(store: Store) -> None:
        require_teacher(store, id, visit.caller)
        if body.name is not None:
            managing.rename_class(store, visit.caller, id, body.name)
        if body.joining_open is not None:
            managing.set_joining(store, visit.caller, id, body.joining_open)
        if body.paused is not None:
            set_paused(store, visit.caller, id, body.paused, now())

    return await change_class(visit, id, change)


@router.delete("/{id}", status_code=204)
async def delete_class(id: str, visit: KnownVisit) -> None:
    """With its roster, games, tournaments and homework."""
    write = visit.site.storage.write
    while not await write(lambda store: deleting.delete_a_part(store, visit.caller, id)):
        pass
    await visit.site.rooms.compare_revisions()


@router.post("/{id}/join")
async def join_class(id: str, body: models.Claim, visit: KnownVisit) -> models.Pupil:
    """From now on this token plays that pupil's seats."""
    with visit.site.code_guesses.attempt(visit.visitor.own_id, visit.client):
        pupil = await visit.site.storage.write(
            lambda store: joining.join_class(store, visit.caller, id, body.code, body.name)
        )
    await visit.site.rooms.compare_revisions()
    return pupil_model(pupil)


@router.get("/{id}/code")
async def get_code(id: str, visit: KnownVisit) -> models.ClassInvitation:
    found = await visit.site.storage.read(lambda store: require_teacher(store, id, visit.caller))
    url = f"{visit.site.address.share_url}/join#code={found.code}"
    return models.ClassInvitation(code=found.code, url=url, qr=await qr_code(url))


@router.post("/{id}/code")
async def renew_code(id: str, visit: KnownVisit) -> models.ClassView:
    """The old code stops working. Those who have joined stay in."""
    return await change_class(visit, id, lambda store: managing.renew_code(store, visit.caller, id))


@router.post("/{id}/teacher-link", status_code=201)
async def create_teacher_link(
    id: str, body: models.NewTeacherLink, visit: KnownVisit
) -> models.TeacherLink:
    """A link that makes another device a teacher of this class. It replaces the earlier one."""
    key = await visit.site.storage.write(
        lambda store: teachers.new_teacher_key(
            store, visit.caller, id, shut_others_out=body.shut_others_out
        )
    )
    url = f"{visit.site.address.share_url}/classes/{id}#teacher={key}"
    return models.TeacherLink(key=key, url=url, qr=await qr_code(url))


@router.post("/{id}/teachers")
async def become_teacher(id: str, body: models.TeacherKey, visit: KnownVisit) -> models.ClassView:
    return await change_class(
        visit, id, lambda store: teachers.become_teacher(store, visit.caller, id, body.key)
    )


@router.post("/{id}/races", response_model=RaceResult)
async def race_pupils(id: str, body: models.ClassRace, visit: KnownVisit) -> Response:
    """Pick a pupil, or make teams. The race is not saved, so its `id` is empty."""
    race = await visit.site.storage.read_slowly(
        lambda store: races.race_pupils(store, visit.caller, id, body.teams, set(body.away))
    )
    return await built_in_thread(lambda: race_result("", race))


@router.get("/{id}/export", response_class=Response)
async def export_class(id: str, visit: KnownVisit) -> Response:
    """A ZIP archive of all that the class has."""
    read = visit.site.storage.read_slowly
    archive = await read(lambda store: exporting.export_class(store, visit.caller, id))
    headers = {"Content-Disposition": 'attachment; filename="hanpan-class.zip"'}
    return Response(archive, media_type="application/zip", headers=headers)
