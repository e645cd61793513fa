//! Files are written whole, where they were meant to go, and are known by what they hold.

use crate::common::Folder;

#[cfg(unix)]
#[test]
fn a_save_follows_a_link_and_keeps_the_mode() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = Folder::with(&[("kept/private.toml", "old")]);
    std::fs::set_permissions(folder.path("kept/private.toml"), PermissionsExt::from_mode(0o600)).unwrap();
    for (link, target) in
        [("link", "kept/private.toml"), ("dangling", "kept/new.toml"), ("circle", "circle"), ("sink", "kept")]
    {
        symlink(target, folder.path(link)).unwrap();
    }
    let run = folder.play("", "roll;save! link;save dangling;save! circle;save! sink");
    run.says("round in a circle").says("is a directory");
    for (link, target) in [("link", "kept/private.toml"), ("dangling", "kept/new.toml")] {
        assert!(folder.path(link).is_symlink() && folder.read(target).contains("[game]"));
    }
    assert_eq!(folder.path("link").metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn the_drafts_of_killed_programs_are_cleared() {
    let folder =
        Folder::with(&[(".thayam-dead.tmp", "half"), (".thayam-busy.tmp", "half"), (".other.tmp", "")]);
    let busy = std::fs::File::open(folder.path(".thayam-busy.tmp")).unwrap();
    busy.lock().unwrap();
    folder.play("", "save game.toml");
    let exists =
        [".thayam-dead.tmp", ".thayam-busy.tmp", ".other.tmp"].map(|name| folder.path(name).exists());
    assert_eq!(exists, [false, true, true]);
}

#[cfg(unix)]
#[test]
fn a_typed_path_is_not_shell_text() {
    let folder = Folder::new();
    folder
        .play("", r#"roll;save saves\four;save Amma's game;save "two words";load saves\four"#)
        .says("Loaded");
    assert!([r"saves\four", "Amma's game", "two words"].iter().all(|name| folder.path(name).is_file()));
}

#[test]
fn a_backslash_that_toml_reads_as_an_escape_is_named() {
    for line in
        [r#"script = "rules\house.rhai""#, r#"script = "rules\new.rhai""#, r#"extends = "old\first.toml""#]
    {
        Folder::with(&[("ours.toml", line)]).run("check ours.toml").fails(1, "backslash as an escape");
    }
}

#[test]
fn a_file_is_known_by_its_keys() {
    let folder = Folder::new();
    folder.play("", "roll;save game.toml");
    let save = folder.read("game.toml");
    for edited in
        [format!("\n{save}"), format!("# Against Paatti\n{save}"), save.split_once('\n').unwrap().1.into()]
    {
        folder.write("edited.toml", edited);
        folder.run("check edited.toml").says("A saved game");
    }
    folder.write("ours.toml", format!("{}\nname = 'Ours'", save.lines().next().unwrap()));
    folder.run("check ours.toml").says("Ours: 20 random games");
    folder.run("--rules game.toml").fails(1, "is a saved game, not a rules file");
}
