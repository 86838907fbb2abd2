import threading

import pytest

from geosilhouettes_plugin.core.work import Work


@pytest.mark.parametrize("threads", [1, 3])
def test_results_keep_their_order_within_the_thread_limit(threads):
    together = threading.Barrier(threads, timeout=30)
    results = Work(threads=threads).map(lambda job: (job, together.wait(), threading.get_ident()), range(6))
    assert [job for job, _, _ in results] == list(range(6))
    assert len({thread for _, _, thread in results}) == threads


def test_a_helpers_error_reaches_the_caller():
    with pytest.raises(ZeroDivisionError):
        Work(threads=2).map(lambda job: 1 / (job - 7), range(20))


def test_cancel_does_not_wait_for_a_library_call():
    release = threading.Event()

    def cancel(share):
        raise InterruptedError

    with pytest.raises(InterruptedError):
        Work(cancel).wait_for(release.wait)
    release.set()


def test_phases_share_out_the_progress():
    seen = []
    for phase in Work(seen.append).split(1, 3):
        list(phase.each("ab"))
    assert seen == [0, 0.125, 0.25, 0.625]
