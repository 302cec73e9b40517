import json
import re
import signal
import socket
import subprocess
import sys
from http.client import HTTPConnection

from cardlang.resources import bundled
from cardlang.studio.project import starter_copy


def test_it_serves_a_copy_of_the_bundled_sets_until_it_is_stopped(tmp_path):
    command = [sys.executable, "-m", "cardlang", "studio", "--no-open", "--port", "0"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            connection = HTTPConnection(re.search(r"http://(.*)/", server.stdout.readline())[1])
            connection.request("GET", "/api/project")
            file = json.load(connection.getresponse())["file"]
            connection.close()
        finally:
            server.send_signal(signal.SIGINT)
    assert file.startswith(str(tmp_path.resolve() / "my-cards"))
    assert server.returncode == 0


def test_an_earlier_copy_is_kept(tmp_path):
    file = next(starter_copy(tmp_path).glob("*/*.yaml"))
    file.write_text("mine")
    starter_copy(tmp_path)
    assert file.read_text() == "mine"


def test_a_port_that_is_in_use_is_named(cardlang):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = cardlang("studio", bundled("cardsets"), "--no-open", "--port", port)
    assert result.exit_code == 2
    assert f"port {port} is in use" in result.stderr


def test_a_spreadsheet_is_made_into_a_set_once(cardlang, write):
    sheet = write("cards.csv", "ID,Name,Category\nA-1,Quay,Stage\n")
    with socket.create_server(("127.0.0.1", 0)) as taken:  # so that it stops there
        first = cardlang("studio", sheet, "--no-open", "--port", taken.getsockname()[1])
        sheet.write_text("ID,Name,Category\nA-1,Pier,Stage\n")
        second = cardlang("studio", sheet, "--no-open", "--port", taken.getsockname()[1])
    assert ("Made" in first.stderr, "is not read" in second.stderr) == (True, True)
    assert "name: Quay" in sheet.with_suffix(".yaml").read_text()


def test_published_cards_are_sent_to_import(cardlang, write):
    result = cardlang("studio", write("cards.json", "[]"), "--no-open")
    assert result.exit_code == 1
    assert "cardlang import" in result.stderr
