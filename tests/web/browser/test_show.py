"""The show keeps its secrets until the host reveals them, and its place after Back."""

from playwright.sync_api import expect

from hanpan.race import Race, SeededDice

NAMES = [f"guest{number}" for number in range(600)]


def on_stage(person, *names):
    expect(person.page.locator(".winners strong")).to_have_text(list(names))


def some_leaders(race, round):
    """Eight of those in front after that round, spread over the list, however they finish."""
    positions = dict(race.standings()).get(round, [0] * len(NAMES))
    level = [name for name, at in zip(NAMES, positions, strict=True) if at == max(positions)]
    shown = min(len(level), 8)
    return [level[index * len(level) // shown] for index in range(shown)]


def wait_for_buttons(person):
    expect(person.page.locator(".stage-buttons")).to_have_js_property("inert", False)


def test_prizes_are_revealed_smallest_first_and_back_loses_nothing(arrive):
    race = Race(NAMES, 20, SeededDice("demo"), pick=4, max_name=9)
    bike, *mugs, reserve = race.picked
    host = arrive(reduced_motion="no-preference").open("/race")
    host.box("Names").fill(",".join(NAMES))
    host.choose("Prizes")
    host.box("Prize").fill("Bike")
    host.press("Add a prize")
    host.page.keyboard.type("Mug")
    host.box("How many get it").last.fill("2")
    host.page.get_by_label("Show it in full screen").check()
    host.box("Rounds").fill("20")
    host.page.get_by_text("More options").click()
    host.box("Seed").fill("demo")
    host.press("Start the race", "Pause")
    expect(host.page.locator(":fullscreen")).to_have_count(1)
    round = int(host.page.locator("h1").inner_text().split()[1])
    expect(host.page.locator(".leaders bdi")).to_have_text(some_leaders(race, round))

    host.button("Skip to the prizes").dblclick()
    host.reads("Mug")
    wait_for_buttons(host)
    assert "guest" not in host.page.locator("main").inner_text()
    host.page.keyboard.press("PageDown")
    on_stage(host, *mugs)
    host.button("Not here").first.click()
    on_stage(host, reserve, mugs[1])
    expect(host.page.locator(".arriving")).to_contain_text([f"{reserve}in place of {mugs[0]}"])

    host.page.go_back()
    expect(host.box("Names")).to_have_value(",".join(NAMES))
    host.press("Back to the last race")
    on_stage(host, reserve, mugs[1])
    host.press("Next prize", "Reveal")
    on_stage(host, bike)
    host.press("See all", "Edit")
    host.reads("Set up a race")
    host.page.go_back()
    expect(host.page.locator(".awards bdi")).to_have_text(["Bike", bike, "Mug", reserve, mugs[1]])


def test_a_slow_double_click_on_skip_presses_nothing_beneath_it(arrive):
    host = arrive(reduced_motion="no-preference")
    host.race("pobi, woni", "The first", rounds=20)
    host.press("Pause")
    box = host.button("Skip to the result").bounding_box()
    # What a click on that spot would hit at the moment when the result appears.
    beneath = host.page.evaluate(
        """({ x, y }) => new Promise((resolve) => {
            const look = () => resolve(document.elementFromPoint(x + 9, y + 9).closest("button"));
            const stage = document.querySelector(".stage");
            new MutationObserver(look).observe(stage, { attributeFilter: ["data-phase"] });
            document.elementFromPoint(x + 9, y + 9).closest("button").click();
        })""",
        box,
    )
    assert beneath is None
    host.reads("Finishing order")
