//! Reading pasted text and checking printed tables, for JavaScript.
