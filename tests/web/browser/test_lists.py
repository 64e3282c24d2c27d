"""Bringing a list to the race page: pasted, dropped or chosen."""

from playwright.sync_api import expect

from tests.formats.test_exported_lists import WESTERN, ZOOM
from tests.formats.workbooks import workbook

DROP = """([name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def was_read(person, *names):
    people = person.page.get_by_role("list", name="Who was read")
    expect(people.get_by_role("listitem")).to_have_text(list(names))


def choose(person, words):
    person.page.get_by_role("button", name=words).click()


def test_a_list_is_pasted_dropped_and_chosen_and_survives_a_reload(arrive):
    host = arrive().open("/race")
    host.context.set_offline(True)
    host.box("Names").fill("Kim, Minsu\nLee, Jiho")
    expect(host.page.locator(".list-status .problem")).to_be_visible()
    host.context.set_offline(False)
    host.sees("Each line is one name")
    host.press("Start the race")
    refusal = host.page.locator(".race-setup > .problem")
    expect(refusal).to_contain_text("two parts")
    choose(host, "Each line is one name")
    was_read(host, "Kim, Minsu", "Lee, Jiho")
    expect(refusal).to_be_empty()

    host.page.evaluate(DROP, ["zoom.csv", ZOOM])
    choose(host, "Count a repeated name once")
    was_read(host, *WESTERN)
    host.sees("Line 7, not a participant")

    rows = [["No", "Name", "Nickname", "Tickets"], [1, "Wu, Al", "<i>", 3], [2, "Bo", "b", 1]]
    book = workbook(Staff=[["Name"], ["x"]], Guests=rows)
    with host.page.expect_file_chooser() as chooser:
        host.press("Choose another file")
    chooser.value.set_files({"name": "party.xlsx", "mimeType": "", "buffer": book})
    choose(host, "Read the sheet 'Guests'")
    choose(host, "Take the tickets from 'Tickets'")
    was_read(host, "Wu, Al ×3", "Bo")
    host.page.get_by_text("Change how the list is read").click()
    column = host.page.get_by_role("combobox", name="Column of names")
    column.select_option("3")
    was_read(host, "<i> ×3", "b")
    column.select_option("2")
    was_read(host, "Wu, Al ×3", "Bo")

    host.page.reload()
    was_read(host, "Wu, Al ×3", "Bo")
    host.box("Names").fill(host.box("Names").input_value() + "\nCy*2")
    was_read(host, "Wu, Al ×3", "Bo", "Cy ×2")
