//! What each part of the language means, and how each mistake is refused.
#![cfg(not(target_arch = "wasm32"))]

mod formula_support;

use formula_support::{answer, exercise, pointed};
use gamedp::{Code, Data, formula};

fn gives(source: &str, expected: &str) {
    assert_eq!(
        answer(source).unwrap_or_else(|error| panic!("{source}: {error}")).to_string(),
        expected,
        "{source}"
    );
    assert!(exercise(source), "{source}");
}

#[test]
fn expressions() {
    for (expression, expected) in [
        ("-2 ** 2 + 2 ** 3 ** 2", "508"),
        ("1 + 2 << 3 & 28 | 1", "25"),
        ("[3 > 2 > 1, (3 > 2) > 1, 1 > 2 > 1 // 0]", "[true, false, false]"),
        ("[0 or 5, 2 and 3, 0 and 1 // 0, not 1 == 2, !1 == 2]", "[5, 3, 0, true, false]"),
        ("[True + True, True & False, true ^ 3, ~5]", "[2, false, 2, -6]"),
        ("false ? 1 : true && !false ? 2 : 3", "2"),
        ("1 if 0 else 2 if 0 else 3", "3"),
        ("[inf + 5, 3 - inf, -2 * inf, min(inf, 4), inf == inf + 1]", "[inf, -inf, -inf, 4, true]"),
        ("[1_000, 0xff, 0b101, 1e9 + 7]", "[1000, 255, 5, 1000000007]"),
        ("([1] + [2, 3, 4])[1:][:2] + [5][3:9] + [6, 7][2:1]", "[2, 3]"),
        ("range(3) + range(5, 7) + range(9, 0, -4) + range(2, 2)", "[0, 1, 2, 5, 6, 9, 5, 1]"),
        ("range(5, 0) + range(0, 5, -1) + range(-3, 9, 100) + range(3, -3, -3)", "[-3, 3, 0]"),
        (
            "[range(a, 9000 * s, s) == [x for x in range(a, 9000 * s, s)] for a in [0, 7] for s in [1, -3]]",
            "[true, true, true, true]",
        ),
        ("[10 * x + y for x in range(3) if x for y in range(x)]", "[10, 20, 21]"),
        ("[x for x in [x + 1 for x in [1, 2]]]", "[2, 3]"),
        (
            "[min([], default=7), max(x for x in [] if x, default=-1), max((x for x in [2]), default=9)]",
            "[7, -1, 2]",
        ),
        ("[mex(0, 1, 3), mex([]), mex(-1, 1), xor(1, 2, 7), sum([]), sum(1, 2)]", "[2, 0, 0, 4, 0, 3]"),
        ("[any([]), all([]), any(1 // x for x in [1, 0]), all(1, 0)]", "[false, true, true, false]"),
        ("max((1, 9), (2, 0), (2,))", "[2, 0]"),
        ("min([x % 3, x] for x in range(7, 12))", "[0, 9]"),
        ("[[1, 2], [3, 4]][1][0]", "3"),
        (
            "[2 in [1, 2], 2 not in [1, 2], 'bc' in 'abc', 'ac' in 'abc', '' in '']",
            "[true, false, true, false, true]",
        ),
        (
            "['ab' + 'c' == \"abc\", 'ab'[1] < 'c', 'a' == 97, ord('#'), len('石😀\\'')]",
            "[true, true, false, 35, 3]",
        ),
    ] {
        gives(&format!("answer = {expression}"), expected);
        gives(&format!("dp[i] = {expression}; answer = dp[0]"), expected);
    }
}

#[test]
fn lines_and_clauses() {
    for (source, expected) in [
        ("dp[n] = 1; dp[i] = 2 * dp[i+1]; answer = dp[0]; n = 4", "16"),
        (
            "dp[i][i] = 1; dp[i+1][i] = 2; dp[-1][j] = 3; dp[i][j] = 4\nanswer = [dp[5][5], dp[5][4], dp[-1][4], dp[4][5]]",
            "[1, 2, 3, 4]",
        ),
        ("dp[i][True] = i; dp[i][t] = -dp[i][not t]; answer = dp[3][False]", "-3"),
        ("a = [2]\r\na = [1] + a + \\\r\n [1] # ends\r\n\r\nanswer = (a # all\r\n);", "[1, 2, 1]"),
        ("max = 3; inf = 99; answer = max(max, inf)", "99"),
        ("石子　＝【１，５、２】；answer＝max（石子）−1≥4", "true"),
        ("s = “a，b”; answer = [len(s), s[1] == ',']", "[3, false]"),
        ("dp[0] = (0, 1); dp[i] = (dp[i-1][1], sum(dp[i-1])); answer = dp[50]", "[12586269025, 20365011074]"),
        ("a = [1, inf, True]; answer = [sum(a), sum(a[2:]), sum(a[:1])]", "[inf, 1, 1]"),
    ] {
        gives(source, expected);
    }
}

#[test]
fn inputs() {
    let inputs = [("s", "abc".into()), ("grid", vec![[1, 2], [3, 4]].into()), ("n", 5.into())];
    let table = formula("n = n + 1; answer = len(s) + grid[1][1] + n", &inputs).unwrap();
    assert_eq!(table.answer().value, Some(13.into()));
    for (input, code) in
        [(Data::Real(0.5), Code::BadSpec), (Data::Int(1 << 53), Code::Overflow), (7.into(), Code::Syntax)]
    {
        assert_eq!(formula("n = 1; answer = n", &[("n", input)]).err().map(|error| error.code()), Some(code));
    }
}

#[test]
fn mistakes_are_named_and_pointed_at() {
    use Code::*;
    for (source, code, reason, text) in [
        ("", Syntax, "no-answer", ""),
        ("s = '😀' # 石\nanswer = 1 $ 2", Syntax, "unexpected", "$"),
        ("answer = 1 +\n2", Syntax, "bad-line", "2"),
        ("answer = 1 +", Syntax, "unfinished", "+"),
        ("answer = (1]", Syntax, "expected", "]"),
        ("dp[i] = max(1, 2; answer = dp[0]", Syntax, "unclosed", "("),
        ("answer = 'ab", Syntax, "unclosed", "'ab"),
        ("answer = 7 / 2", Syntax, "slash", "/"),
        ("answer = 1.5", Syntax, "not-whole", "1.5"),
        ("answer = (1 = 1)", Syntax, "single-equals", "="),
        ("answer = 1 if 2", Syntax, "expected", "2"),
        ("def f(i): return i", Syntax, "bad-line", "def"),
        ("dp[i] = dp[j]; answer = 0", Syntax, "unknown-name", "j"),
        ("answer = sum(k for k in [1]) + k", Syntax, "unknown-name", "k"),
        ("answer = float('inf')", Syntax, "unknown-function", "float"),
        ("answer = abs(1, 2)", Syntax, "arguments", "abs(1, 2)"),
        ("answer = sum([], default=1)", Syntax, "arguments", "sum([], default=1)"),
        ("answer = 1; answer = 2", Syntax, "defined-twice", "answer"),
        ("dp[i, j] = 0; answer = 0", Syntax, "indices", ","),
        ("dp[a][b][c][d] = 0; answer = 0", Syntax, "indices", "dp[a][b][c]["),
        ("dp[i][j] = dp[i]; answer = 0", Syntax, "arity", "dp[i]"),
        ("dp[i] = 0; x = dp[0]; answer = x", Syntax, "early-read", "dp"),
        ("dp[i] = 0; answer = dp[inf]", Syntax, "needs-integer", "inf"),
        ("dp[i] = i[0]; answer = dp[0]", Syntax, "needs-list", "i[0]"),
        ("dp[0] = 0; dp[1] = [1]; answer = dp[1][0] + dp[0][0]", Syntax, "needs-list", "dp[0][0]"),
        ("answer = 2 * ([1] + 1)", Syntax, "mismatch", "[1] + 1"),
        ("answer = 'a' < 1", Syntax, "mismatch", "'a' < 1"),
        ("dp[i] = range(9); answer = dp[0]", Syntax, "cell-value", "range(9)"),
        ("answer = [[1]]", Syntax, "answer-value", "[[1]]"),
        ("answer = dp[1][2]", NoClause, "no-clause", "dp[1][2]"),
        ("dp[2] = dp[1]; answer = dp[2]", NoClause, "no-clause", "dp[2] = dp[1]"),
        ("dp[i] = 1 + dp[1-i]; answer = dp[0]", Cycle, "cycle", "dp[1-i]"),
        ("a = [1]; dp[i] = 1 + a[i-1]; answer = dp[0]", OutOfRange, "index", "a[i-1]"),
        ("answer = [1][1]", OutOfRange, "index", "[1][1]"),
        ("answer = [1][:-1]", OutOfRange, "index", "[1][:-1]"),
        ("x = 1 + 1 % 0", OutOfRange, "division-by-zero", "1 % 0"),
        ("answer = min(range(0))", OutOfRange, "empty", "min(range(0))"),
        ("answer = inf - inf", OutOfRange, "infinite", "inf - inf"),
        ("answer = isqrt(-1)", OutOfRange, "negative", "isqrt(-1)"),
        ("answer = sum(range(0, 1, 0))", OutOfRange, "zero-step", "range(0, 1, 0)"),
        ("answer = 1e18", Overflow, "long-number", "1e18"),
        ("answer = ~9007199254740991", Overflow, "overflow", "~9007199254740991"),
        ("a = [2**52, 2**52]; answer = sum(a)", Overflow, "overflow", "sum(a)"),
        ("dp[i] = dp[i+1]; answer = dp[9007199254740991]", Overflow, "overflow", "dp[i+1]"),
    ] {
        let error = answer(source).expect_err(source);
        let found = (error.code(), error.reason(), &pointed(source, &error)[..]);
        assert_eq!(found, (code, &format!("formula-{reason}")[..], text), "{source}");
        assert!(!error.message().contains('{'), "{error}");
    }
}

#[test]
fn an_error_names_the_cells_that_led_to_it() {
    let failing_from =
        |start| answer(&format!("dp[i] = 6 // i + dp[i-1]; answer = dp[{start}]")).unwrap_err();
    assert_eq!(failing_from(1).message(), "This divides by zero. Computing: answer → dp[1] → dp[0].");
    assert_eq!(failing_from(1).params().get("cell"), Some(&"dp[0]".into()));
    let long = "answer → dp[500] → dp[499] → dp[498] → … → dp[2] → dp[1] → dp[0]";
    assert_eq!(failing_from(500).params().get("chain"), Some(&long.into()));
}

#[test]
fn the_orders_of_two_indices_run_up_or_down_a_line() {
    let line = formula_support::spec("dp[0] = 1; dp[i] = 2 * dp[i-1]; answer = dp[3]");
    for (asked, used) in [
        ("length", "ascending"),
        ("columns", "ascending"),
        ("rows-down", "ascending"),
        ("rows-up", "descending"),
    ] {
        let trace = gamedp::trace(&line.clone().with("order", asked)).unwrap();
        assert_eq!((trace.outline().order.name(), trace.answer().faulty), (used, used == "descending"));
    }
}
