import sys

import pytest

from cardlang import CardlangError, simulate


def test_a_cluster_that_loses_a_worker_gives_the_totals_of_one_process(decks, timeless, tmp_path):
    distributed = pytest.importorskip("distributed", reason="needs the cluster extra")
    cluster = distributed.LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None,
        worker_dashboard_address=None, scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
        local_directory=tmp_path, memory_limit=0,
    )  # fmt: skip
    killed_after = []

    def kill_a_worker_midway(played, games):
        if played >= games // 3 and not killed_after:
            killed_after.append(played)
            cluster.workers[0].process.process._process.kill()

    with cluster:
        address = cluster.scheduler_address
        shared = simulate(decks, 90, 3, "random", cluster=address, progress=kill_a_worker_midway)
        deaths = [event for _, event in cluster.scheduler.get_events("all")]
    assert killed_after[0] < 90
    assert any(event["action"] == "remove-worker" for event in deaths)
    assert timeless(shared) == timeless(simulate(decks, 90, 3, "random"))


def test_without_dask_the_error_says_what_to_install(decks, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(CardlangError, match=r"cardlang\[cluster\]"):
        simulate(decks, 2, cluster="unused")
