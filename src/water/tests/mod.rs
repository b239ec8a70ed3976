//! Tests of the scheme and of its three solvers.

mod agreement;
mod scenes;
