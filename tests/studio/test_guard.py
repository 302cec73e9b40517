import io
import re
from pathlib import Path

import pytest
from PIL import Image

from cardlang import studio as package
from cardlang.studio.app import serving


def picture():
    stream = io.BytesIO()
    Image.new("RGB", (8, 8), "teal").save(stream, "PNG")
    return stream.getvalue()


def art_of(studio, **changes):
    values = studio.card("HB01-002")["values"] | changes
    (key,) = studio.post("check", key="HB01-002", values=values)["faces"]
    return studio.raw.get(f"/api/faces/{key}/art")


def test_it_listens_on_loopback_only(studio):
    with serving(studio.project, 0) as server:
        assert server.socket.getsockname()[0] == "127.0.0.1"


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "cards.example"},
        {"Host": "localhost.example"},
        {"Host": "localhost:80@cards.example"},
        {"Origin": "http://cards.example"},
        {"Origin": "http://localhost:1"},
        {"Origin": "null"},
    ],
)
def test_a_foreign_host_or_origin_is_refused(studio, headers):
    for path in ("/", "/api/set", "/static/js/main.js"):
        assert studio.raw.get(path, headers=headers).status_code == 403
    assert studio.raw.post("/api/undo", headers=headers, json={}).status_code == 403


def test_another_site_may_link_to_the_studio_and_no_more(studio):
    headers = {"Sec-Fetch-Site": "cross-site"}
    assert studio.raw.get("/api/set", headers=headers).status_code == 403
    with studio.raw.get("/", headers=headers) as page:
        assert "default-src 'self'" in page.headers["Content-Security-Policy"]


def test_art_is_read_only_inside_the_project(studio, write, harbor):
    outside = write("outside.png", picture())
    (harbor.parent / "link.png").symlink_to(outside)
    for art in ("../outside.png", str(outside), "link.png"):
        assert art_of(studio, art=art).status_code == 404
    uploaded = studio.raw.post("/api/art?name=../My Hat.png", data=picture()).json["art"]
    assert re.fullmatch(r"art/my-hat-\w+\.png", uploaded)
    assert art_of(studio, art=uploaded).mimetype == "image/jpeg"
    assert studio.raw.post("/api/art?name=a.png", data=b"<svg/>").status_code == 400


def test_no_name_leads_out_of_the_project(studio, write, harbor, tmp_path):
    outside = write("outside.txt", "1xHB01-001\n")
    assert studio.post("decks/save", title="../../up", text="1xHB01-001")["file"] == "decks/up.txt"
    studio.post("decks/save", 409, name="../outside.txt", revision="", text="")
    studio.post("replays", 404, file="../outside.txt")
    assert studio.get("project", set="../outside.txt")["set"] == "harbor.yaml"

    (harbor.parent / "decks/link.txt").symlink_to(outside)
    assert "decks/link.txt" not in [deck["name"] for deck in studio.get("decks")["decks"]]
    (harbor.parent / "art").symlink_to(tmp_path)
    assert studio.raw.post("/api/art?name=a.png", data=picture()).status_code == 400
    assert {file.name for file in tmp_path.iterdir()} == {"project", "outside.txt"}


def test_a_page_cannot_name_a_bot_by_its_module(studio):
    refusal = studio.post("simulations", 400, text="", title="", games=1, bot="my_bots:Bot")
    assert "is not a bot" in refusal["error"]


@pytest.mark.parametrize("body", [[], {"text": 3}, {"text": "", "offset": "1"}])
def test_a_malformed_request_is_refused_in_words(studio, body):
    response = studio.raw.post("/api/complete", json=body)
    assert (response.status_code, "error" in response.json) == (400, True)


def test_no_script_writes_markup_or_loads_from_elsewhere():
    for file in (Path(package.__file__).parent / "static").rglob("*.*"):
        text = file.read_text().replace("http://www.w3.org/2000/svg", "")
        assert not re.search(r"innerHTML|outerHTML|AdjacentHTML|DOMParser|https?://", text), file
