import json

from cardlang.resources import bundled


def test_the_demo_checks_explains_tests_and_plays_every_bundled_set(cardlang):
    result = cardlang("demo", "--games", 2, "--format", "json")
    report = json.loads(result.stdout)
    folders = sorted(path.name for path in bundled("cardsets").iterdir() if path.is_dir())
    assert (result.exit_code, report["ok"]) == (0, True)
    assert [each["name"] for each in report["sets"]] == folders
    for each in report["sets"]:
        assert each["check"]["ok"] == each["check"]["cards"] > 0
        assert each["check"]["diagnostics"] == []
        assert each["explain"]["cards"][0]["abilities"]
        assert each["test"]["passed"] > each["test"]["failed"] == 0
        assert (each["simulate"]["games"], each["simulate"]["errors"]) == (2, 0)


def test_the_demo_shows_four_things_in_two_screens(cardlang, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = cardlang("demo", "--games", 1)
    assert result.exit_code == 0
    assert '"it" refers to' in result.stdout
    assert "P1 performs Shimmer 2." in result.stdout
    assert "error[no-duration]" in result.stdout
    assert "too close to call" in result.stdout  # the verdict is worked out, here from two games
    assert len(result.output.splitlines()) <= 60
    assert list(tmp_path.iterdir()) == []
