//! Saving where it cannot be done: the old save stays as it was, and the user is told.

use std::fs::Permissions;
use std::os::unix::fs::{FileTypeExt, MetadataExt, PermissionsExt};
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::Command;

use super::{limited, polder_age, refuses, succeeds};

/// Makes a save, lets `mishap` run the arguments that would replace it, and returns how many files there then are.
fn survives(mishap: impl FnOnce(&Path, &[&str])) -> usize {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.polder");
    let save = path.to_str().unwrap();
    succeeds(&mut polder_age(&["autoplay", "--size", "tiny", "--turns", "1", "--save", save]));
    let before = std::fs::read(save).unwrap();
    let play_on = ["autoplay", "--turns", "1", "--load", save, "--save", save];
    mishap(folder.path(), &play_on);
    assert!(std::fs::read(save).unwrap() == before);
    let files = std::fs::read_dir(folder.path()).unwrap().count();
    assert!(succeeds(&mut polder_age(&play_on)).0.contains("after 2 turns"));
    files
}

#[test]
fn a_full_disk_is_reported_and_leaves_no_draft() {
    // A limit on the size of files fails a write half way as a full disk does, and needs no privileges.
    let files = survives(|_, arguments| {
        refuses(&mut limited("trap '' XFSZ; ulimit -f 8; exec", arguments), "Earlier saves are unharmed");
    });
    assert_eq!(files, 1);
}

#[test]
fn a_death_half_way_through_a_write_harms_nothing() {
    let files = survives(|_, arguments| {
        assert!(limited("ulimit -c 0; ulimit -f 8; exec", arguments).status().unwrap().signal().is_some());
    });
    assert_eq!(files, 2, "the draft shows that the write had begun");
}

#[test]
fn a_read_only_folder_is_reported() {
    survives(|folder, arguments| {
        // Root writes anywhere, until it gives that up.
        let is_root = folder.metadata().unwrap().uid() == 0;
        let humble = "exec setpriv --bounding-set=-dac_override --inh-caps=-dac_override";
        std::fs::set_permissions(folder, Permissions::from_mode(0o555)).unwrap();
        refuses(&mut limited(if is_root { humble } else { "exec" }, arguments), "Permission denied");
        std::fs::set_permissions(folder, Permissions::from_mode(0o755)).unwrap();
    });
}

#[test]
fn a_save_replaces_only_a_plain_file() {
    let folder = tempfile::tempdir().unwrap();
    let pipe = folder.path().join("pipe");
    succeeds(Command::new("mkfifo").arg(&pipe));
    refuses(
        polder_age(&["autoplay", "--size", "tiny", "--turns", "0", "--save"]).arg(&pipe),
        "not a plain file",
    );
    assert!(pipe.metadata().unwrap().file_type().is_fifo());
}
