//! Pasted text, read as a spec.
