import json
import socket
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest


class Guest:
    """Calls the real listener, on loopback."""

    def __init__(self, link):
        self.address = urlsplit(link)

    def call(self, path, **body):
        """A path that begins with a slash is not under the link."""
        connection = HTTPConnection(self.address.netloc, timeout=20)
        whole = path if path.startswith("/") else self.address.path + path
        method, sent = ("POST", json.dumps(body)) if body else ("GET", None)
        connection.request(method, whole, sent, {"Content-Type": "application/json"})
        response = connection.getresponse()
        content = response.read()
        connection.close()
        return response.status, content

    def act(self, action, status=200, **details):
        moves = json.loads(self.call("api/tables/guest/look", moves=-1)[1])["moves"]
        sent = {"moves": -1 if action == "look" else moves} | details
        found, content = self.call(f"api/tables/guest/{action}", **sent)
        assert found == status, content
        return json.loads(content)


@pytest.fixture
def table(studio):
    decks = [deck["name"] for deck in studio.get("decks")["decks"][:2]]
    yield "tables/" + studio.post("tables", decks=decks, remote=True, first=0, seed=1)["id"]
    studio.raw.application.extensions["studio"].stop()


@pytest.fixture
def guest(studio, table):
    assert studio.get(f"{table}/invitation")["link"] is None
    return Guest(studio.post(f"{table}/invitation", onNetwork=False)["link"])


def host(studio, table, action, status=200, **details):
    moves = studio.post(f"{table}/look")["moves"]
    return studio.post(f"{table}/{action}", status, moves=moves, **details)


def test_the_link_leads_to_no_other_route_of_the_studio(studio, table, guest):
    assert guest.call("")[0] == 200
    assert json.loads(guest.call("api/project")[1]).keys() == {"hues", "table"}
    rules = studio.raw.application.url_map.iter_rules()
    key = table.removeprefix("tables/")
    values = {"key": key, "name": "js/main.js", "action": "look", "way": "undo", "kind": "zone"}
    for rule in rules:
        path = rule.build({name: values[name] for name in rule.arguments})[1]
        body = {"moves": 0} if "POST" in rule.methods else {}
        assert guest.call(path, **body)[0] == 404, path
        if path not in ("/", "/api/project"):
            assert guest.call(path[1:], **body)[0] == 404, path
    assert guest.call(guest.address.path[:-2] + "/")[0] == 404
    assert guest.call("static/js/../../app.py")[0] == 404


def test_each_seat_gets_only_its_own_cards_and_moves(studio, table, guest):
    mine, theirs = studio.post(f"{table}/look"), guest.act("look")
    assert mine["board"]["sides"][1]["hand"] == theirs["board"]["sides"][0]["hand"] == [None] * 5
    faces = [view["board"]["sides"][view["seat"]]["hand"][0]["face"] for view in (mine, theirs)]
    assert [guest.call(f"api/faces/{face}")[0] for face in faces] == [404, 200]
    guest.act("answer", 400, option=0)
    host(studio, table, "answer", option=0)
    for action in ("answer", "ready"):
        host(studio, table, action, 400, option=0)
    studio.post("replays", 400, table=mine["id"])
    guest.act("answer", 409, option=0, moves=theirs["moves"])
    assert guest.act("concede")["result"].startswith("Host wins")


def test_undo_needs_both_players(studio, table, guest):
    host(studio, table, "answer", option=0)
    for _ in range(2):
        assert host(studio, table, "undo")["prompt"] is None
    assert guest.act("refuse")["undoAskedBy"] is None
    assert guest.act("undo")["prompt"]
    assert host(studio, table, "undo")["prompt"]["kind"] == "mulligan"


def test_a_link_stops_listening_when_it_is_closed(studio, table, guest):
    assert studio.post(f"{table}/invitation/close")["link"] is None
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection((guest.address.hostname, guest.address.port))
    again = Guest(studio.post(f"{table}/invitation", onNetwork=False)["link"])
    assert (again.call("")[0], again.call(guest.address.path)[0]) == (200, 404)
