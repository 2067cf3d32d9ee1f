"""Learners' programs, right and buggy. Reads a list of runs as JSON, and gives what each one printed."""

import json
import sys


def recurrence(form, a, forgets):
    """The base value of a pile, and the value of an interval given a way to read the table."""

    def pair(dp, i, j):
        part = 0 if forgets else 1
        left, right = a[i] + dp(i + 1, j)[part], a[j] + dp(i, j - 1)[part]
        return (left, dp(i + 1, j)[0]) if left > right else (right, dp(i, j - 1)[0])

    def margin(dp, i, j):
        return max(a[i] - dp(i + 1, j), a[j] - dp(i, j - 1))

    def total(dp, i, j):
        return sum(a[i : j + 1]) - min(dp(i + 1, j), dp(i, j - 1))

    def two_ply(dp, i, j):
        at = lambda i, j: dp(i, j) if i <= j else 0
        return max(a[i] + min(at(i + 2, j), at(i + 1, j - 1)), a[j] + min(at(i + 1, j - 1), at(i, j - 2)))

    def alone(dp, i, j):
        return max(a[i] + dp(i + 1, j), a[j] + dp(i, j - 1))

    def remainder(dp, i, j):
        sign = 1 if forgets else -1
        return max(sum(a[i + 1 : j + 1]) + sign * dp(i + 1, j), sum(a[i:j]) + sign * dp(i, j - 1))

    if form == "pair":
        return lambda pile: (pile, 0), pair
    if form == "vii":
        return lambda pile: 0, remainder
    return lambda pile: pile, alone if forgets else {"margin": margin, "total": total, "two-ply": two_ply}[form]


def fill(piles, form, bugs):
    n = len(piles)
    base, step = recurrence(form, piles, "forgot-opponent" in bugs)
    dp = [[base(0)] * n for _ in range(n)]
    if "diagonal-first" in bugs:
        for i in range(n):
            dp[i][i] = base(piles[i])
    for i in range(n) if "rows-down" in bugs else reversed(range(n)):
        for j in range(i, n):
            if i < j:
                dp[i][j] = step(lambda i, j: dp[i][j], i, j)
            elif "base-case" not in bugs:
                dp[i][j] = base(piles[i])
    return dp


def memoise(piles, form, blank):
    """Returns its base cases without storing them, as most memoised programs do."""
    base, step = recurrence(form, piles, False)
    memo = {}

    def dp(i, j):
        if i == j:
            return base(piles[i])
        if (i, j) not in memo:
            memo[i, j] = step(dp, i, j)
        return memo[i, j]

    dp(0, len(piles) - 1)
    return [[memo.get((i, j), blank) for j in range(len(piles))] for i in range(len(piles))]


def lines(rows, separator):
    return "\n".join(separator.join(map(str, row)) for row in rows)


def from_one(dp):
    zero = (0, 0) if isinstance(dp[0][0], tuple) else 0
    return [[zero] * (len(dp) + 1)] + [[zero] + row for row in dp]


STYLES = {
    "nested": str,
    "json": lambda dp: json.dumps(dp, indent=1),
    "lists": lambda dp: "\n".join(map(str, dp)),
    "spaces": lambda dp: lines(dp, " "),
    "tabs": lambda dp: lines(dp, "\t"),
    "commas": lambda dp: lines(dp, ","),
    "triangle": lambda dp: lines([row[i:] for i, row in enumerate(dp)], " "),
    "headers": lambda dp: lines([["", *range(len(dp))]] + [[i, *row] for i, row in enumerate(dp)], "\t"),
    "labels": lambda dp: "\n".join(f"dp[{i}] = {row}" for i, row in enumerate(dp)),
    "transposed": lambda dp: str([list(column) for column in zip(*dp)]),
    "from-one": lambda dp: lines(from_one(dp), " "),
}


def run(piles, form, style, bugs=(), **memo):
    right = fill(piles, form, ())
    table = memoise(piles, form, memo["blank"]) if memo else fill(piles, form, bugs)
    return {"printed": STYLES[style](table), "table": table, "right": right}


json.dump([run(**options) for options in json.load(sys.stdin)], sys.stdout)
