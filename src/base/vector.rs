//! Sixteen bytes as four 32-bit numbers or, if `WIDE`, two 64-bit ones. Sums wrap.

pub const BYTES: usize = 16;

#[cfg(target_feature = "simd128")]
mod machine {
    use std::arch::wasm32::*;

    #[derive(Clone, Copy)]
    pub struct Vector<const WIDE: bool>(v128);

    impl<const WIDE: bool> Vector<WIDE> {
        #[inline(always)]
        pub fn plus(self, other: Self) -> Self {
            Vector(if WIDE { i64x2_add(self.0, other.0) } else { i32x4_add(self.0, other.0) })
        }

        #[inline(always)]
        pub fn minus(self, other: Self) -> Self {
            Vector(if WIDE { i64x2_sub(self.0, other.0) } else { i32x4_sub(self.0, other.0) })
        }

        #[inline(always)]
        pub fn if_less(self, other: Self, then: Self, otherwise: Self) -> Self {
            let less = if WIDE { i64x2_lt(self.0, other.0) } else { i32x4_lt(self.0, other.0) };
            Vector(v128_bitselect(then.0, otherwise.0, less))
        }

        #[inline(always)]
        pub fn max(self, other: Self) -> Self {
            if WIDE { self.if_less(other, other, self) } else { Vector(i32x4_max(self.0, other.0)) }
        }

        #[inline(always)]
        pub fn min(self, other: Self) -> Self {
            if WIDE { self.if_less(other, self, other) } else { Vector(i32x4_min(self.0, other.0)) }
        }

        #[inline(always)]
        pub fn one_on(self, next: Self) -> Self {
            let (low, high) = (self.0, next.0);
            Vector(if WIDE {
                i64x2_shuffle::<1, 2>(low, high)
            } else {
                i32x4_shuffle::<1, 2, 3, 4>(low, high)
            })
        }
    }
}

/// Lane by lane, in a form that the compiler turns into whatever vectors the target has.
#[cfg(not(target_feature = "simd128"))]
mod machine {
    use std::array::from_fn;

    #[derive(Clone, Copy)]
    pub struct Vector<const WIDE: bool>([u8; super::BYTES]);

    macro_rules! each_lane {
        ($($name:ident = $lanes:expr),* => $result:expr) => {
            if WIDE {
                each_lane!(i64, 2, $($name = $lanes),* => $result)
            } else {
                each_lane!(i32, 4, $($name = $lanes),* => $result)
            }
        };
        ($number:ty, $count:literal, $($name:ident = $lanes:expr),* => $result:expr) => {{
            let lanes: [_; $count] = from_fn(|lane| {
                $(let $name = <$number>::from_le_bytes($lanes.0.as_chunks().0[lane]);)*
                $result.to_le_bytes()
            });
            let mut bytes = [0; super::BYTES];
            bytes.copy_from_slice(lanes.as_flattened());
            Vector(bytes)
        }};
    }

    impl<const WIDE: bool> Vector<WIDE> {
        #[inline(always)]
        pub fn plus(self, other: Self) -> Self {
            each_lane!(a = self, b = other => a.wrapping_add(b))
        }

        #[inline(always)]
        pub fn minus(self, other: Self) -> Self {
            each_lane!(a = self, b = other => a.wrapping_sub(b))
        }

        #[inline(always)]
        pub fn if_less(self, other: Self, then: Self, otherwise: Self) -> Self {
            each_lane!(a = self, b = other, yes = then, no = otherwise => if a < b { yes } else { no })
        }

        #[inline(always)]
        pub fn max(self, other: Self) -> Self {
            each_lane!(a = self, b = other => a.max(b))
        }

        #[inline(always)]
        pub fn min(self, other: Self) -> Self {
            each_lane!(a = self, b = other => a.min(b))
        }

        /// The numbers one place on, in a row where `next` follows these.
        #[inline(always)]
        pub fn one_on(self, next: Self) -> Self {
            let row = [self.0, next.0];
            Vector(from_fn(|byte| row.as_flattened()[Self::LANE_BYTES + byte]))
        }
    }
}

pub use machine::Vector;

impl<const WIDE: bool> Vector<WIDE> {
    pub const LANE_BYTES: usize = if WIDE { 8 } else { 4 };
}
