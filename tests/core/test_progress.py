import threading

import pytest

from geosilhouettes_plugin.core.progress import Phase, Progress


@pytest.mark.parametrize("threads", [1, 3])
def test_results_keep_their_order_within_the_thread_limit(threads):
    together = threading.Barrier(threads, timeout=30)
    results = Progress(threads=threads).map(lambda job: (job, together.wait(), threading.get_ident()), range(6))
    assert [job for job, _, _ in results] == list(range(6))
    assert len({thread for _, _, thread in results}) == threads


def test_a_helpers_error_reaches_the_caller():
    with pytest.raises(ZeroDivisionError):
        Progress(threads=2).map(lambda job: 1 / (job - 7), range(20))


def test_cancel_does_not_wait_for_a_library_call():
    release = threading.Event()

    def cancel(share):
        raise InterruptedError

    with pytest.raises(InterruptedError):
        Progress(cancel).wait_for(release.wait)
    release.set()


@pytest.mark.parametrize(("seconds", "expected"), [(0.5, []), (6, [10])])
def test_a_long_loop_is_announced_once(seconds, expected, monkeypatch):
    clock, said = [0], []
    monkeypatch.setattr("time.monotonic", lambda: clock[0])
    for _ in Progress(threads=1, on_long=said.append).each(range(100)):
        clock[0] += seconds
    assert said == expected


def test_a_loops_part_of_the_bar_follows_its_jobs():
    seen = []
    progress = Progress(seen.append)
    progress.begin(Phase.WRITING, 9)
    for jobs in (2, 6):
        for _ in progress.each(range(jobs)):
            progress.map(str, range(100), threaded=False)
    assert sorted(set(seen)) == pytest.approx([step / 9 for step in range(9)])
    assert seen == sorted(seen)
