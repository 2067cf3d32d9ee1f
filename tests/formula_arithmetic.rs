//! Arithmetic against Python's rules, stated again in 128 bits. The Node test asks Python itself.
#![cfg(not(target_arch = "wasm32"))]

mod formula_support;

use formula_support::{answer, seeded};
use gamedp::limits::EXACT;
use gamedp::{Code, Data};
use proptest::prelude::*;

const OPERATORS: [&str; 11] = ["+", "-", "*", "//", "%", "**", "&", "|", "^", "<<", ">>"];

fn floor_division(left: i128, right: i128) -> i128 {
    if right > 0 { left.div_euclid(right) } else { (-left).div_euclid(-right) }
}

fn python(left: i64, operator: &str, right: i64) -> Result<Data, Code> {
    let (left, right) = (i128::from(left), i128::from(right));
    let power = |base: i128| match base {
        0 | 1 if right > 0 => Some(base),
        -1 => Some(1 - right % 2 * 2),
        _ => base.checked_pow(right.try_into().ok()?),
    };
    let result = match operator {
        "//" | "%" if right == 0 => return Err(Code::OutOfRange),
        "**" | "<<" | ">>" if right < 0 => return Err(Code::OutOfRange),
        "+" => Some(left + right),
        "-" => Some(left - right),
        "*" => Some(left * right),
        "//" => Some(floor_division(left, right)),
        "%" => Some(left - right * floor_division(left, right)),
        "**" => power(left),
        "&" => Some(left & right),
        "|" => Some(left | right),
        "^" => Some(left ^ right),
        "<<" if left == 0 => Some(0),
        "<<" => power(2).and_then(|scale| left.checked_mul(scale)),
        _ => Some(floor_division(left, power(2).unwrap_or(i128::MAX))),
    };
    result
        .filter(|result| result.unsigned_abs() <= EXACT as u128)
        .map(|result| Data::Int(result as i64))
        .ok_or(Code::Overflow)
}

/// Small numbers, numbers of every size, and those beside each power of two.
fn integer() -> impl Strategy<Value = i64> {
    let beside_power = (0..=53u32, -2..=2i64, prop_oneof![Just(1), Just(-1)]);
    prop_oneof![
        -4..=4i64,
        -70..=70i64,
        (-EXACT..=EXACT, 0..53u32).prop_map(|(number, shift)| number >> shift),
        beside_power.prop_map(|(bits, near, sign)| sign * EXACT.min((1 << bits) + near)),
    ]
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn operators_follow_python(left in integer(), right in integer()) {
        for operator in OPERATORS {
            // A negated literal is evaluated as a tree, and an index as straight-line code.
            let as_tree = format!("answer = ({left}) {operator} ({right})");
            let as_steps = format!("dp[x][y] = x {operator} y; answer = dp[{left}][{right}]");
            for source in [as_tree, as_steps] {
                prop_assert_eq!(answer(&source).map_err(|error| error.code()), python(left, operator, right), "{}", source);
            }
        }
    }

    #[test]
    fn products_are_exact_up_to_the_limit(left in 1..1i64 << 40, near in -1..=1i64) {
        let right = (EXACT / left + near).min(EXACT);
        let found = answer(&format!("answer = {left} * {right}")).map_err(|error| error.code());
        prop_assert_eq!(found, python(left, "*", right));
    }

    #[test]
    fn isqrt_is_exact_beside_squares(root in prop_oneof![1..100i64, 60_000_000..94_906_265i64], near in -1..=1i64) {
        let number = root * root + near;
        prop_assert_eq!(answer(&format!("answer = isqrt({number})")).unwrap(), number.isqrt().into());
    }

    #[test]
    fn sums_of_slices_add_up(items in prop::collection::vec(-1000..1000i64, 0..12), start in 0..14usize, end in 0..14usize) {
        let sum: i64 = items.iter().take(end).skip(start).sum();
        prop_assert_eq!(answer(&format!("a = {items:?}; answer = sum(a[{start}:{end}])")).unwrap(), sum.into());
        let as_steps = format!("a = {items:?}; dp[i][j] = sum(a[i:j+1]); answer = dp[{start}][{end} - 1]");
        prop_assert_eq!(answer(&as_steps).unwrap(), sum.into());
    }
}
