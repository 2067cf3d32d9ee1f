//! Numbers in the narrowest type that holds them.

use crate::error::Result;
use crate::limits::{allocate, push};

#[derive(Clone)]
pub(crate) enum Store {
    Bits(Vec<u8>),
    Bytes(Vec<i8>),
    Narrow(Vec<i32>),
    Wide(Vec<i64>),
}

impl Store {
    /// `count` zeros, each with room for magnitudes up to `bound`.
    pub fn new(count: usize, bound: i64) -> Result<Store> {
        Ok(match Store::bytes_for(bound) {
            1 => Store::Bytes(allocate(count)?),
            4 => Store::Narrow(allocate(count)?),
            _ => Store::Wide(allocate(count)?),
        })
    }

    pub fn bits(count: usize) -> Result<Store> {
        Ok(Store::Bits(allocate(count.div_ceil(8))?))
    }

    pub fn bytes_for(bound: i64) -> u64 {
        match bound {
            ..=1 => 1,
            2..=0x7fff_ffff => 4,
            _ => 8,
        }
    }

    #[inline]
    pub fn get(&self, index: usize) -> i64 {
        match self {
            Store::Bits(bytes) => (bytes[index / 8] >> (index % 8) & 1).into(),
            Store::Bytes(numbers) => numbers[index].into(),
            Store::Narrow(numbers) => numbers[index].into(),
            Store::Wide(numbers) => numbers[index],
        }
    }

    #[inline]
    pub fn set(&mut self, index: usize, number: i64) {
        match self {
            Store::Bits(bytes) => {
                let byte = &mut bytes[index / 8];
                *byte = *byte & !(1 << (index % 8)) | u8::from(number != 0) << (index % 8);
            }
            Store::Bytes(numbers) => numbers[index] = number as i8,
            Store::Narrow(numbers) => numbers[index] = number as i32,
            Store::Wide(numbers) => numbers[index] = number,
        }
    }

    /// Makes room for one more number.
    pub fn grow(&mut self) -> Result<()> {
        match self {
            Store::Bits(bytes) => push(bytes, 0),
            Store::Bytes(numbers) => push(numbers, 0),
            Store::Narrow(numbers) => push(numbers, 0),
            Store::Wide(numbers) => push(numbers, 0),
        }
    }
}
