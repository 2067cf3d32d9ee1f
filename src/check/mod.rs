//! A learner's printed table, compared with the right one.
