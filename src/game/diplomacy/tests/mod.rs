//! Diplomacy between two or three nations on a drawn map.
