use super::{polder_age, refuses};

#[test]
fn a_bad_file_is_refused_before_a_window_opens() {
    refuses(&mut polder_age(&["lab", "absent.tif"]), "cannot read absent.tif");
    refuses(&mut polder_age(&["lab", "LICENSE"]), "neither a GeoTIFF nor an ESRI ASCII grid");
}

#[test]
#[cfg(target_os = "linux")]
fn without_a_display_it_says_so() {
    refuses(&mut polder_age(&["lab", "weir"]), "display");
}
