//! The builder at work.
