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
fn a_read_only_file_is_not_replaced() {
    let folder = Folder::with(&[("game.toml", "mine")]);
    let mut permissions = folder.path("game.toml").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(folder.path("game.toml"), permissions).unwrap();
    folder.play("", "save! game.toml").says("it is read-only");
    assert_eq!(folder.read("game.toml"), "mine");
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

#[test]
fn the_cache_tells_rule_sets_of_one_name_apart() {
    let folder = Folder::new();
    for flags in ["", "--set moves.blocking=false", "--set name=Ours --set board.size=3"] {
        folder.json(&format!("solve {flags}"));
    }
    folder.json("train --games 20 --set name=Ours --set board.size=3 --set moves.compulsory=true");
    let listed = folder.json("cache");
    let differences = listed["kept"].as_array().unwrap().iter().map(|item| item["differences"].to_string());
    let mut differences: Vec<String> = differences.collect();
    differences.sort();
    let expected = [
        r#"["moves.blocking=false"]"#,
        r#"["moves.compulsory=false"]"#,
        r#"["moves.compulsory=true"]"#,
        "[]",
    ];
    assert_eq!(differences, expected);
    folder.run("cache").says("is for rules with moves.blocking=false");
}

#[test]
fn the_cache_lists_damage() {
    for command in ["solve", "solve --rules ur --endgame 2", "train --games 20 --set board.size=3"] {
        let folder = Folder::new();
        let file = folder.json(command)["file"].as_str().unwrap().to_owned();
        let is_damaged = || folder.json("cache")["kept"][0]["holds"].as_str().unwrap().contains("damaged");
        assert!(!is_damaged(), "{command}");
        let sound = std::fs::read(&file).unwrap();
        let mut flipped = sound.clone();
        flipped[sound.len() - 100] ^= 1;
        for bytes in [&flipped[..], &sound[..sound.len() - 100]] {
            std::fs::write(&file, bytes).unwrap();
            assert!(is_damaged(), "{command}");
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn at_a_terminal_the_cache_is_emptied_only_after_a_yes() {
    let folder = Folder::new();
    folder.json("solve");
    // A match whose results cannot be written is kept, as a stopped one is.
    folder.run("arena greedy random --games 20 --resume --csv /proc/results.csv");
    folder.run("cache").says("20 games of greedy random");
    for (answer, left) in [("", 2), ("no", 2), ("Y", 0)] {
        let mut terminal =
            rexpect::session::spawn_command(folder.command("cache --remove all"), Some(60_000)).unwrap();
        terminal.exp_string("[y/N]").unwrap();
        terminal.send_line(answer).unwrap();
        terminal.exp_eof().unwrap();
        assert_eq!(folder.json("cache")["kept"].as_array().unwrap().len(), left);
    }
    assert_eq!(folder.path("cache/thayam/matches").read_dir().unwrap().count(), 0);
}
