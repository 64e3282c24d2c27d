"""`POST /api/lists` reads what the console reads, and the advice of both works."""

import json
import re
import shlex

from tests.formats.test_exported_lists import WESTERN, ZOOM
from tests.formats.workbooks import TABLE, edited, workbook
from tests.support import hanpan
from tests.web.servers import refusal


def send(server, data, **options):
    given = {name: value for name, value in options.items() if value is not None}
    return server.request("POST", "/api/lists", data, params=given)


def test_the_choices_of_a_refusal_work_in_the_api_and_the_console_alike(server, tmp_path):
    data = ZOOM.encode("utf-16")
    refused = send(server, data)
    assert refusal(refused) == (422, "ambiguous_list")
    readings = [send(server, data, **one["options"]).json() for one in refused.json()["choices"]]
    assert [reading["names"] for reading in readings] == [list(WESTERN)] * 2
    assert [reading["tickets"] for reading in readings] == [[1, 1, 1], [1, 2, 1]]
    assert [lines["reason"] for lines in readings[0]["left_out"]] == [
        "above_the_list",
        "not_a_person",
    ]

    (file := tmp_path / "zoom.csv").write_bytes(data)
    race = ("race", "--names-file", file, "--rounds", 1, "--json", "--no-save")
    advice = re.findall(r": (--.*)", hanpan(*race, status=1).err)
    assert advice == ["--repeats once", "--repeats tickets"]
    cars = json.loads(hanpan(*race, *shlex.split(advice[0])).out)["cars"]
    assert tuple(car["name"] for car in cars) == WESTERN


def test_what_is_no_list_is_refused_with_its_cause(server):
    assert refusal(send(server, b"%PDF-1.7")) == (422, "bad_list")
    assert refusal(send(server, b"")) == (422, "bad_list")
    assert refusal(send(server, b"a", repeats="twice")) == (422, "malformed")
    assert "40 characters" in send(server, b"a" * 41).json()["detail"]
    assert len(send(server, "\n".join(map(str, range(20_000))).encode()).json()["names"]) == 20_000


def test_a_refusal_names_the_limits_of_the_server(server):
    assert "most 10,000 lanes" in send(server, b"a*100001", weights=True).json()["detail"]
    book = edited(workbook(List=TABLE), b'r="C4"', b'r="Z50000"')
    assert "1,000,000 cells" in send(server, book).json()["detail"]
