//! Formulas, for JavaScript.
