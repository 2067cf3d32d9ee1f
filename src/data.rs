//! Plain data, as JavaScript sees it: the fields of a spec, a cell's value, the numbers in a message.

use serde::{Serialize, Serializer};
use std::fmt;

/// One JSON-like value.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Data {
    #[default]
    Null,
    Bool(bool),
    Int(#[serde(serialize_with = "as_number")] i64),
    Real(f64),
    Text(String),
    List(Vec<Data>),
    Record(Record),
}

/// A message may quote an integer that JavaScript cannot hold exactly; that must not fail to convert.
fn as_number<S: Serializer>(number: &i64, serializer: S) -> Result<S::Ok, S::Error> {
    if crate::limits::is_exact(*number) {
        serializer.serialize_i64(*number)
    } else {
        serializer.serialize_f64(*number as f64)
    }
}

impl Data {
    pub fn as_int(&self) -> Option<i64> {
        if let Data::Int(number) = self { Some(*number) } else { None }
    }

    pub fn as_text(&self) -> Option<&str> {
        if let Data::Text(text) = self { Some(text) } else { None }
    }

    pub fn as_list(&self) -> Option<&[Data]> {
        if let Data::List(items) = self { Some(items) } else { None }
    }
}

/// Named values, in the order in which they were first set.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Record(pub Vec<(String, Data)>);

impl Record {
    pub fn get(&self, name: &str) -> Option<&Data> {
        self.0.iter().find(|(key, _)| key == name).map(|(_, value)| value)
    }

    pub fn set(&mut self, name: &str, value: Data) {
        match self.0.iter_mut().find(|(key, _)| key == name) {
            Some(entry) => entry.1 = value,
            None => self.0.push((name.to_owned(), value)),
        }
    }

    pub fn remove(&mut self, name: &str) {
        self.0.retain(|(key, _)| key != name);
    }

    /// Puts each value in place of its `{name}`. One pass, so braces inside a value stay as they are.
    pub fn fill(&self, template: &str) -> String {
        let mut pieces = template.split('{');
        let mut text = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            match piece.split_once('}').and_then(|(name, rest)| Some((self.get(name)?, rest))) {
                Some((value, rest)) => text += &format!("{value}{rest}"),
                None => text += &format!("{{{piece}"),
            }
        }
        text
    }
}

impl Serialize for Record {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

impl fmt::Display for Data {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Data::Null => f.write_str("null"),
            Data::Bool(flag) => write!(f, "{flag}"),
            Data::Int(number) => write!(f, "{number}"),
            Data::Real(number) => write_real(*number, f),
            Data::Text(text) => f.write_str(text),
            Data::List(items) => {
                f.write_str("[")?;
                for (index, item) in items.iter().enumerate() {
                    write!(f, "{}{item}", if index == 0 { "" } else { ", " })?;
                }
                f.write_str("]")
            }
            Data::Record(_) => f.write_str("{…}"),
        }
    }
}

/// To six places. The standard float formatter would be a tenth of the WebAssembly module.
fn write_real(number: f64, f: &mut fmt::Formatter) -> fmt::Result {
    let sign = if number < 0.0 { "-" } else { "" };
    if number.is_nan() {
        return f.write_str("NaN");
    }
    if number.abs() >= u64::MAX as f64 {
        return write!(f, "{sign}inf");
    }
    let millionths = ((number.abs().fract() * 1e6 + 0.5) as u64).min(999_999);
    let places = format!("{millionths:06}");
    let places = places.trim_end_matches('0');
    write!(f, "{sign}{}{}{places}", number.abs() as u64, if places.is_empty() { "" } else { "." })
}

macro_rules! data_from {
    ($($source:ty => |$value:ident| $data:expr,)*) => {$(
        impl From<$source> for Data {
            fn from($value: $source) -> Data {
                $data
            }
        }
    )*};
}

data_from! {
    bool => |flag| Data::Bool(flag),
    i32 => |number| Data::Int(number.into()),
    i64 => |number| Data::Int(number),
    u64 => |number| Data::Int(number.try_into().unwrap_or(i64::MAX)),
    usize => |number| Data::from(number as u64),
    f64 => |number| Data::Real(number),
    &str => |text| Data::Text(text.to_owned()),
    String => |text| Data::Text(text),
    Record => |record| Data::Record(record),
}

impl<T: Into<Data>> From<Option<T>> for Data {
    fn from(value: Option<T>) -> Data {
        value.map_or(Data::Null, Into::into)
    }
}

impl<T: Into<Data>> From<Vec<T>> for Data {
    fn from(items: Vec<T>) -> Data {
        Data::List(items.into_iter().map(Into::into).collect())
    }
}

impl<T: Into<Data> + Clone> From<&[T]> for Data {
    fn from(items: &[T]) -> Data {
        Data::List(items.iter().cloned().map(Into::into).collect())
    }
}

impl<T: Into<Data>, const N: usize> From<[T; N]> for Data {
    fn from(items: [T; N]) -> Data {
        Data::List(items.into_iter().map(Into::into).collect())
    }
}

/// Something to say, as a key and its numbers. The page words it in the reader's language.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Phrase {
    pub key: &'static str,
    pub params: Record,
}

impl Phrase {
    pub fn new(key: &'static str) -> Phrase {
        Phrase { key, params: Record::default() }
    }

    pub fn with(mut self, name: &str, value: impl Into<Data>) -> Phrase {
        self.params.set(name, value.into());
        self
    }
}
