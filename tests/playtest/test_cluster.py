import sys
from functools import partial
from types import SimpleNamespace

import pytest

from cardlang import CardlangError, balance, build, simulate
from cardlang.playtest import cluster


@pytest.fixture(scope="module")
def local_cluster(tmp_path_factory):
    distributed = pytest.importorskip("distributed", reason="needs the cluster extra")
    with distributed.LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None,
        worker_dashboard_address=None, scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
        local_directory=tmp_path_factory.mktemp("dask"), memory_limit=0,
    ) as started:  # fmt: skip
        yield started


def test_the_default_bot_builds_and_balances_alike_on_a_cluster(local_cluster, card, timeless):
    leader = card("L", category="leader", cost=0, counter=0, life=1)
    cards = [card(f"E-{k:02}", text="[On Play] Draw 1 card." * (k < 3)) for k in range(14)]
    for ask in (
        partial(balance, [leader, *cards], games=3),
        partial(build, leader, cards, games=3),
    ):
        assert timeless(ask(cluster=local_cluster.scheduler_address)) == timeless(ask())


def test_a_cluster_that_loses_a_worker_gives_the_totals_of_one(local_cluster, decks, timeless):
    killed_after = []

    def kill_a_worker_midway(played, games):
        if played >= games // 3 and not killed_after:
            killed_after.append(played)
            local_cluster.workers[0].process.process._process.kill()

    address = local_cluster.scheduler_address
    shared = simulate(decks, 90, 3, "random", cluster=address, progress=kill_a_worker_midway)
    deaths = [event for _, event in local_cluster.scheduler.get_events("all")]
    assert killed_after[0] < 90
    assert any(event["action"] == "remove-worker" for event in deaths)
    assert timeless(shared) == timeless(simulate(decks, 90, 3, "random"))


def test_without_dask_the_error_says_what_to_install(decks, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(CardlangError, match="pip install distributed"):
        simulate(decks, 2, cluster="unused")


def test_a_worker_with_other_code_plays_nothing():
    with pytest.raises(CardlangError, match="install the same copy"):
        cluster._play_sent("another build", b"", range(1))


def test_two_versions_of_dask_are_named():
    def having(version):
        return {"packages": {"python": "3.11.7.final.0", "distributed": version}}

    told = {"client": having("2025.1.0"), "scheduler": having("2025.1.0")}
    client = SimpleNamespace(get_versions=lambda: told | {"workers": {"a": having("2024.2.1")}})
    with pytest.raises(CardlangError, match=r"distributed 2024\.2\.1 and 2025\.1\.0"):
        cluster._require_one_dask(client)
