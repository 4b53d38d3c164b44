"""Runs a soak's cases within the limits that every bad file must meet."""

import signal
import sys
import time
from collections import Counter
from collections.abc import Callable

MEMORY, SECONDS = 1 << 30, 5


def run_capped(try_case: Callable[[int], str], seeds: range) -> int:
    """Prints what came of them. Returns 1 if any failed, or took too much time or memory."""
    if sys.platform != "linux":
        sys.exit("The memory and time caps need Linux.")
    import resource

    def too_slow(*_: object) -> None:
        raise TimeoutError

    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    signal.signal(signal.SIGVTALRM, too_slow)
    results, slowest = Counter[str](), 0.0
    for seed in seeds:
        began = time.process_time()
        signal.setitimer(signal.ITIMER_VIRTUAL, SECONDS)
        try:
            results[try_case(seed)] += 1
        except Exception as error:
            results["FAILED"] += 1
            print(f"Seed {seed}: {error!r}"[:300], flush=True)
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        slowest = max(slowest, time.process_time() - began)
    print(f"{len(seeds)} cases, the slowest {slowest:.1f} s: {dict(sorted(results.items()))}")
    return int("FAILED" in results)
