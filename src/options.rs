//! The choices that any game may offer: the order of the loops, the storage and a deliberate mistake.

use serde::{Serialize, Serializer};

macro_rules! named {
    ($(#[$doc:meta])* $kind:ident { $($(#[$variant_doc:meta])* $variant:ident = $name:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $kind {
            $($(#[$variant_doc])* $variant,)*
        }

        impl $kind {
            pub const NAMES: &[&str] = &[$($name),*];

            pub fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }

            pub fn named(name: &str) -> Option<$kind> {
                [$($kind::$variant),*].into_iter().find(|option| option.name() == name)
            }
        }

        impl Serialize for $kind {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.name())
            }
        }
    };
}

named! {
    /// The order in which cells are written.
    Order {
        /// By length, then by `i`: one diagonal at a time.
        Length = "length",
        /// `i` downwards, `j` upwards.
        RowsUp = "rows-up",
        /// `j` upwards; `i` downwards in a triangle, upwards in a grid.
        Columns = "columns",
        /// `i` upwards, `j` upwards. Right for two heaps, the classic bug for intervals.
        RowsDown = "rows-down",
        /// A line, from its first cell.
        Ascending = "ascending",
        /// A line, from its last cell.
        Descending = "descending",
        /// Top-down from the answer, with a cache.
        Memo = "memo",
    }
}

impl Order {
    /// What the loops over two indices come to where there is one.
    pub(crate) fn on_a_line(self) -> Order {
        match self {
            Order::Length | Order::Columns | Order::RowsDown => Order::Ascending,
            Order::RowsUp => Order::Descending,
            order => order,
        }
    }
}

named! {
    /// What is kept of the table.
    Storage {
        Full = "full",
        /// Only the cells that are still to be read.
        Rolling = "rolling",
        /// One of each set of positions that mirror each other.
        Symmetric = "symmetric",
        /// One bit a cell.
        Bits = "bits",
    }
}

named! {
    /// A bug that the recurrence is run with, to show what it does.
    Mistake {
        ForgotOpponent = "forgot-opponent",
        BaseCase = "base-case",
    }
}

/// The choices that one game offers. The first order is its default.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Options {
    pub orders: Vec<Order>,
    pub storages: Vec<Storage>,
    pub mistakes: Vec<Mistake>,
}

/// The choices that a spec made.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plan {
    /// `None` leaves it to the game.
    pub order: Option<Order>,
    pub storage: Storage,
    pub mistake: Option<Mistake>,
}
