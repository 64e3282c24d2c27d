"""A raffle and a group's turns, from the form to the saved file."""

import openpyxl
from playwright.sync_api import expect

from hanpan.race import Race, SeededDice


def row(person, name):
    return person.page.locator(f"tr[data-name='{name}']")


def test_a_raffle_with_an_absent_winner_is_copied_saved_and_printed(arrive):
    order = Race(["ann", "007", "cy"], 3, SeededDice("demo"), tickets=[3, 1, 4], pick=3).picked
    host = arrive().open("/race")
    host.box("Names").fill("ann*3\n007\naway\ncy*4")
    host.page.get_by_role("checkbox", name="away").uncheck()
    host.choose("Prizes")
    host.box("Prize").fill("Bike")
    host.press("Add a prize")
    host.page.keyboard.type("Mug")
    expect(row(host, "ann").locator("td")).to_have_text(["45/56 (~80.36%)", "3/8 (37.5%)"])
    host.box("Rounds").fill("3")
    host.page.get_by_text("More options").click()
    host.box("Seed").fill("demo")
    host.press("Start the race", "Show all the prizes")

    row(host, order[0]).get_by_role("button", name="Not here").click()
    outcomes = list(zip(order, ["Absent", "Mug", "Bike"], strict=True))
    expect(host.page.locator(".outcome bdi")).to_have_text([won for _name, won in outcomes])
    lines = [f"{place}. {name} ({won})" for place, (name, won) in enumerate(outcomes, 1)]
    assert host.box("As text").input_value().splitlines()[:3] == lines
    with host.page.expect_download() as download:
        host.press("Excel")
    with download.value.path().open("rb") as file:
        rows = openpyxl.load_workbook(file).active.iter_rows(min_row=2, values_only=True)
    assert [(cells[1], cells[4]) for cells in rows] == outcomes

    guest = arrive().open(host.box("Link that replays it").input_value())
    guest.press("Show all the prizes")
    guest.sees(f"{order[0]} was absent, and {order[2]} came next.")
    expect(guest.button("Not here")).to_have_count(0)
    guest.page.emulate_media(media="print")
    expect(guest.page.locator(".standings")).to_be_visible()
    expect(guest.page.locator(".stage")).to_be_hidden()
    host.page.go_back()
    host.sees("Sitting out: away")
    host.press("Back to the last race", "Edit")
    host.sees("Sitting out: away")


def test_a_group_takes_turns_is_edited_and_undoes_a_pick(arrive):
    host = arrive().open("/race")
    host.box("Names").fill("ann, bo, cy")
    host.press("Save as a group")
    host.box("The group's name").fill("desk")
    host.press("Save the group")
    host.sees("3 of 3 still to have a turn")
    host.press("Start the race")
    expect(host.page.locator(".standings tbody tr")).to_have_count(3)
    first = host.page.locator("tr.chosen").get_attribute("data-name")
    host.press("Next turn")
    expect(host.page.locator(".standings tbody tr")).to_have_count(2)
    second = host.page.locator("tr.chosen").get_attribute("data-name")

    host.press("Edit", "Edit the group")
    host.box("Members").fill("ann, bo, cy, di")
    host.press("Save the group")
    host.sees("2 of 4 still to have a turn")
    host.press("Undo the last pick", "Undo it")
    expect(row(host, second)).to_contain_text("1/3")
    expect(row(host, first)).to_contain_text("Had a turn")
    host.press("History")
    host.sees(f"Pick undone: {second}")
    expect(host.page.locator(".group-history s")).to_have_text([f"Picked: {second}"])
