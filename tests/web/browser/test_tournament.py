from playwright.sync_api import expect

from tests.web.classes import Class


def test_wooden_boards_with_an_absence_a_rematch_and_an_early_end(arrive, server):
    club = Class(server, ["Ann", "Bo", "Cy"])
    made = club.call("POST", "/tournaments", {"rounds": 5, "on_screens": False})
    teacher = arrive()
    teacher.context.add_init_script(f"localStorage['hanpan.visitors'] = '[\"{club.teacher}\"]'")
    teacher.open(f"/tournaments/{made['id']}").press("Start round 1")
    teacher.sees("Cy has the bye")
    teacher.press("Enter", "Bo won", "Start round 2", "Enter", "Draw")
    teacher.follow("Organise")
    teacher.press("Cy Present", "Absent", "Start round 3")
    teacher.reads("Round 3 cannot be paired")
    teacher.press("Let some meet again", "Enter", "Bo did not come")
    teacher.follow("Organise")
    teacher.press("Change the number of rounds")
    teacher.page.get_by_role("spinbutton").fill("3")
    teacher.press("Save")

    teacher.follow("Standings")
    teacher.reads("Final standings")
    expect(teacher.page.locator("tbody th")).to_have_text(["Ann", "Bo", "Cy"])
    teacher.press("Bo")
    teacher.sees("Bo is ahead, for having had the harder opponents.")


def test_names_that_run_right_to_left_keep_their_order_and_are_copied_plain(arrive, server):
    names = ["דנה 2", "علي حسن", "כהן, רות"]
    club = Class(server, names)
    made = club.call("POST", "/tournaments", {"on_screens": False})
    server.call("POST", f"/api/tournaments/{made['id']}/rounds", {}, club.teacher)
    pupil = arrive(permissions=["clipboard-read"])
    token = club.tokens[names[0]]
    pupil.context.add_init_script(f"localStorage['hanpan.visitors'] = '[\"{token}\"]'")
    pupil.open(f"/tournaments/{made['id']}").sees(f"\u2068{names[2]}\u2069 has the bye")
    said = pupil.open(f"/classes/{club.id}").page.locator(".class-title p")
    expect(said).to_have_text(f"You are in this class as \u2068{names[0]}\u2069.")
    said.select_text()
    pupil.page.keyboard.press("Control+C")
    copied = pupil.page.evaluate("navigator.clipboard.readText()")
    assert copied == f"You are in this class as {names[0]}."

    line = 'Team 1 : {}, {}, "{}", Ann'
    isolate = (
        "(line) => import('/static/common/direction.js').then((m) => m.withListIsolated(line))"
    )
    isolated = (f"\u2068{name}\u2069" for name in names)
    assert pupil.page.evaluate(isolate, line.format(*names)) == line.format(*isolated)
