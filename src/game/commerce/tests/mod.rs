//! The market and the routes, on drawn maps.
