//! In a browser there is no card to be found.

use super::SolverError;
use super::reference::Reference;

pub(super) enum Card {}

impl Card {
    pub fn find() -> Result<Self, SolverError> {
        Err(SolverError::NoAdapter("it does not run in a browser".into()))
    }

    pub fn find_hardware() -> Option<Self> {
        None
    }

    pub fn name(&self) -> &str {
        match *self {}
    }

    pub fn signature(&self) -> String {
        match *self {}
    }

    pub fn is_software(&self) -> bool {
        match *self {}
    }

    pub fn engine(&self) -> Result<Reference, SolverError> {
        match *self {}
    }
}
