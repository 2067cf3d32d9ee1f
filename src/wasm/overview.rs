//! The zoomed-out view of a large table, painted pixel by pixel.
