"""The margin recurrence as a learner writes it. Reads piles as JSON, and prints its time and answer."""

import functools
import json
import sys
import threading
import time

RUNS = 5


def margin(a):
    @functools.cache
    def dp(i, j):
        if i == j:
            return a[i]
        return max(a[i] - dp(i + 1, j), a[j] - dp(i, j - 1))

    return dp(0, len(a) - 1)


def main():
    piles = json.load(sys.stdin)
    times = []
    for _ in range(RUNS):
        start = time.perf_counter()
        answer = margin(piles)
        times.append((time.perf_counter() - start) * 1000)
    print(json.dumps({"milliseconds": sorted(times)[RUNS // 2], "answer": answer}))


# The recursion is as deep as the row is long, which is past Python's defaults.
sys.setrecursionlimit(100_000)
threading.stack_size(128 << 20)
threading.Thread(target=main).start()
