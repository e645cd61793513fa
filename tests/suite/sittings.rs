//! What lasts from one sitting to the next: the menu's choices, settings, and past games.

use crate::common::Folder;
use crate::emulator::Terminal;

const SETTINGS: &str = "config/thayam/settings.toml";

#[test]
fn the_menu_sets_a_table_that_the_next_start_remembers() {
    let folder = Folder::new();
    let mut terminal = Terminal::open(&folder, "");
    terminal.shows("`menu` picks the game").enter("menu;1").shows("4 Dayakattai");
    terminal
        .enter("4;2;9")
        .shows("`9` is none of these")
        .enter("4;1;Asha;2;1;asha")
        .shows("Another player is called");
    terminal
        .enter("Ravi;hard;y")
        .shows("Asha, easy, Ravi and hard, as partners")
        .enter("4;4;")
        .shows("Asha's turn");
    terminal.quit();

    let mut terminal = Terminal::open(&folder, "");
    terminal
        .shows("Dayakattai")
        .shows("◆ 6 / 0 Ravi")
        .enter("rules")
        .shows("partners")
        .enter("pace")
        .shows("pace is off");
    terminal.quit();
    // Flags come first, and what they leave open is still remembered.
    Terminal::open(&folder, "--rules bell")
        .shows("Bell's Thaayam")
        .enter("board")
        .shows("the machine (easy)")
        .shows("Asha");
    Terminal::open(&folder, "--position 3/4").shows("Tamil Thayam");
}

#[test]
fn a_pipe_ignores_settings_and_the_locale() {
    let folder = Folder::new();
    let clean = folder.play("--seed 1", "roll;end");
    folder.write(SETTINGS, "lang = 'ta'\nview = 'reader'\nauto = true\n[game]\nrules = 'ludo'");
    let mut command = folder.command("--seed 1");
    command.env("LANGUAGE", "ta").env("LC_ALL", "ta_IN.UTF-8");
    let output = assert_cmd::Command::from_std(command).write_stdin("roll\nend").output().unwrap();
    assert_eq!(String::from_utf8(output.stdout).unwrap(), clean.out);
    let before = folder.read(SETTINGS);
    folder.play("", "pace off;lang en;auto off");
    assert_eq!(folder.read(SETTINGS), before);
}

#[test]
fn the_flag_then_the_setting_then_the_locale_choose_the_language() {
    for (settings, flags, expected) in [
        ("", "", "உங்கள் முறை"),
        ("\u{feff}lang = 'English'\r\n", "", "Your turn"),
        ("lang = 'en'", "--lang TA", "உங்கள் முறை"),
    ] {
        let folder = Folder::with(&[(SETTINGS, settings)]);
        let mut command = folder.command(flags);
        command.env_remove("LANGUAGE").env("LC_ALL", "ta_IN.UTF-8");
        let mut terminal = Terminal::running(command);
        terminal.await_prompt();
        terminal.shows(expected);
    }
}

#[test]
fn a_changed_setting_leaves_the_rest_of_the_file_as_it_was() {
    let text = "# For Paatti\r\npace = 'slow' # or 2\r\n\r\n[game]\r\nnames = ['மீனா'] # Meena\r\n";
    let folder = Folder::with(&[(SETTINGS, text)]);
    Terminal::open(&folder, "").enter("pace fast");
    assert_eq!(folder.read(SETTINGS), text.replace("'slow'", "\"fast\""));
}

#[test]
fn the_first_of_the_systems_languages_that_has_a_file_is_used() {
    let folder = Folder::new();
    let mut command = folder.command("");
    command.env("LANGUAGE", "xx:ta:en");
    Terminal::running(command).await_text("உங்கள் முறை");
}

#[test]
fn a_locale_that_is_overridden_does_not_choose_the_language() {
    for (language, all, lang, expected) in [
        ("", "de_DE.UTF-8", "ta_IN.UTF-8", "Your turn"),
        ("", "", "ta_IN.UTF-8", "உங்கள் முறை"),
        ("kn:ta", "de_DE.UTF-8", "en_GB.UTF-8", "உங்கள் முறை"),
    ] {
        let folder = Folder::new();
        let mut command = folder.command("--no-table");
        command.env("LANGUAGE", language).env("LC_ALL", all).env_remove("LC_MESSAGES").env("LANG", lang);
        let mut terminal = Terminal::running(command);
        terminal.await_prompt();
        terminal.shows(expected);
    }
}

#[test]
fn bad_settings_are_reported_and_kept_and_stop_no_game() {
    let folder = Folder::with(&[(SETTINGS, "pace = 'quick'")]);
    Terminal::open(&folder, "").shows("`quick` is not a pace");
    let mut terminal = Terminal::open(&folder, "--plain");
    terminal.enter("pace off").shows("must be mended or deleted");
    assert_eq!(folder.read(SETTINGS), "pace = 'quick'");
    let mut terminal = Terminal::running(folder.command("games"));
    terminal.await_text("`quick` is not a pace");

    folder.write(SETTINGS, "pace = 1.5");
    Terminal::open(&folder, "").enter("pace").shows("pace is 1.5");
    folder.write(SETTINGS, "[game]\nrules = 'gone.toml'");
    Terminal::open(&folder, "").shows("cannot be set up").shows("Tamil Thayam");
}

#[test]
fn past_games_are_listed_counted_once_and_opened() {
    let folder = Folder::with(&[("data/thayam/games/1700000000000-1.toml", "format = 1")]);
    for (flags, lines) in [
        ("--position 25/0 --throws 1,2", ";a"),
        ("--position 0/25 --throws 2,1,2", ";"),
        ("--position 25/0 --throws 1,2 --names Asha", ";a"),
        ("--position 7/0 --throws 2", ""),
    ] {
        let mut terminal = Terminal::open(&folder, &format!("{flags} --opponent easy --pace off"));
        terminal.enter(lines);
        terminal.quit();
    }
    let listed = folder.run("games");
    listed.says("You against easy: 1 won, 1 lost Asha against easy: 1 won, 0 lost");
    listed.says("Tamil Thayam: you and easy. Won by easy.").says("1 2023-11-1").says("It cannot be opened");

    let mut terminal = Terminal::open(&folder, "games 2");
    terminal
        .shows("You win!")
        .enter("games 5;position")
        .shows("7/0:1")
        .enter("games 6")
        .shows("not the number of a past game");
    terminal.enter("2;games 3;games 5;position").shows("9/0:1");
    terminal.quit();
    let games = folder.json("games");
    assert_eq!(
        (games["games"].as_array().unwrap().len(), &games["games"][4]["status"]),
        (5, &"playing".into())
    );
    assert_eq!(
        games["tally"][0],
        serde_json::json!({ "person": "you", "opponent": "easy", "won": 1, "lost": 1, "drawn": 0 })
    );
}

#[test]
fn load_leaves_a_kept_game_as_it_is_and_a_running_one_is_not_opened_twice() {
    let (folder, kept) = (Folder::new(), "data/thayam/games/1700000000000-1.toml");
    folder.play("--position 7/0 --throws 2", "roll;save game.toml");
    folder.write(kept, folder.read("game.toml"));
    let mut terminal = Terminal::open(&folder, "");
    terminal.enter(&format!("load {kept};2;games 2;position")).shows("9/0:1");
    assert_eq!(folder.read(kept), folder.read("game.toml"));
    for (number, cause) in [(2, "being played in another terminal"), (3, "not the number of a past game")] {
        assert_eq!(folder.run(&format!("games {number}")).fails(1, cause).out, "");
    }
}

#[test]
fn the_menu_takes_the_words_that_it_shows_and_starts_a_game_after_the_last() {
    let folder = Folder::new();
    let mut terminal = Terminal::open(&folder, "--position 25/0 --throws 1,2");
    terminal.enter(";a").shows("You win!").enter("menu;").shows("Your turn");
    terminal
        .enter("menu;1;nothing;chowka bhara;2;;person;;Easy")
        .shows("Game: Chowka Bhara")
        .shows("you and easy");
}

#[test]
fn the_lesson_can_be_played_by_its_labels_and_leaves_no_game_behind() {
    let folder = Folder::new();
    let mut terminal = Terminal::open(&folder, "learn");
    terminal.enter("load nothing").shows("Back to your game").enter("learn");
    terminal.enter("pace off;;;").shows("a crossed square").enter("s;end;").shows("Land on it to cut it");
    terminal.enter("a;").shows("Run as far as you can").enter("8 3;;;;").shows("the order matters");
    terminal.enter("a").shows("That is the whole game").enter("").shows("Tamil Thayam. Rules from");
    terminal.quit();
    folder.run("games").says("no past games");
}
