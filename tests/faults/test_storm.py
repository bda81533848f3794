import asyncio

from tests.faults.storm import FAULTS, Storm


def test_each_kind_of_fault_loses_nothing_and_leaves_nobody_behind(cluster):
    counts = asyncio.run(Storm(cluster, seed=1).blow(len(FAULTS)))
    assert [counts[fault.__name__] for fault in FAULTS] == [1] * len(FAULTS)
    assert counts["answers stored"] >= counts["answers acknowledged"] > 100
