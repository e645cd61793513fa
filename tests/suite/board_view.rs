//! The board view, as it looks on a terminal's screen.

use crate::common::{Folder, OTHER_GAMES, VARIANTS, project};
use crate::emulator::Terminal;

const CROWDED: &str =
    "--rules dayakattai --position 0,1,9,13,37,47+cut/0,0,0,1,3,29+cut --throws 1,5,4,2 --seed 1 --pace off";

#[test]
fn a_cut_by_two_throws_is_offered_beside_the_board_and_its_label_plays_it() {
    let folder = Folder::new();
    let mut terminal = Terminal::open(&folder, CROWDED);
    insta::assert_snapshot!(terminal.enter("").text());
    terminal.enter("A;position").shows("0,1,13,15,37,47+cut/0,0,0,0,1,29+cut:1");
    terminal.enter("undo").shows("Your hand: 1 4 5");
    let hint = terminal.enter("hint").text();
    let row = hint.lines().find(|row| row.contains("% g6→a4 ")).expect(&hint);
    let label = row.split_whitespace().rev().nth(3).unwrap();
    terminal.enter(label).shows("You earn another turn");
    terminal.enter("a").shows("no choice has the label `a`");
}

#[test]
fn a_choice_is_picked_out_by_its_piece_its_squares_or_its_throws() {
    let folder = Folder::new();
    let mut terminal = Terminal::open(&folder, CROWDED);
    let text = terminal.enter(";G6").shows("a g6→b7 1+5 cuts").text();
    assert!(!text.contains("d1→"), "{text}");
    for words in ["a", "g6 b7", "move g6 to b7", "g6→b7", "g6-b7"] {
        terminal
            .enter(&format!("{words};position"))
            .shows("0,1,13,15,37,47+cut/0,0,0,0,1,29+cut:1")
            .enter("undo");
    }
    terminal.enter("5+1").shows("g6→b7").enter("g6 g5").shows("no choice on the list is `g6 g5`");
}

const BIG_HAND: &str = "--rules dayakattai --throws 1,5,6,12,3 --position 0,1,9,13,37,50+cut/0,0,1,5,17,29+cut --seed 1 --pace off";

#[test]
fn a_big_hand_is_chosen_by_a_piece_and_then_by_where_it_goes() {
    let mut terminal = Terminal::open(&Folder::new(), BIG_HAND);
    let pieces = terminal.enter("").shows("a piece first").text();
    assert_eq!(pieces.matches("→… ").count(), 5, "{pieces}");
    let label = pieces.split(" d1→… ").next().unwrap().split(' ').next_back().unwrap();
    let ways = terminal.enter(label).shows("where it goes. Enter returns").shows("d1→e1 1").text();
    assert!(!ways.contains("g6→") && !ways.contains("lists all"), "{ways}");
    terminal.enter("").shows("a piece first");
    assert!(!terminal.enter(&format!("{label};a")).has("Your hand: 1 3 5 6 12"));
}

#[test]
fn a_hint_on_a_big_hand_fits_one_page_in_each_language() {
    for (language, drawn) in [("en", "The board shows the first"), ("ta", "~")] {
        let mut terminal = Terminal::open(&Folder::new(), &format!("{BIG_HAND} --lang {language}"));
        let hint = terminal.enter(";hint").shows(drawn).text();
        assert!(hint.lines().filter(|row| row.contains("% ") && row.contains('→')).count() >= 5, "{hint}");
        assert!(!hint.contains("move ") && (language == "en" || !hint.contains("`back`")), "{hint}");
    }
}

#[test]
fn a_machines_long_turn_is_seen_whole() {
    let flags = BIG_HAND.replace("1,5,6,12,3", "1,5,6,12,5,6,3");
    let mut terminal = Terminal::open(&Folder::new(), &flags);
    let text = terminal.enter("go").shows("The machine throws").text();
    assert!(text.matches('→').count() + text.matches("enters on").count() >= 7, "{text}");
}

#[test]
fn after_undo_the_story_tells_the_present_and_auto_starts_at_once() {
    let mut terminal = Terminal::open(&Folder::new(), BIG_HAND);
    assert!(!terminal.enter(";undo").shows("Took back the roll").has("You throw"));
    terminal.enter("auto").shows("Your hand: 1 3 5 6 12");
}

#[test]
fn the_auto_flag_starts_at_once() {
    Terminal::open(&Folder::new(), &format!("{BIG_HAND} --auto")).shows("Your hand: 1 3 5 6 12");
}

#[test]
fn a_hints_panel_counts_the_pieces_of_the_board_beside_it() {
    let mut terminal = Terminal::open(&Folder::new(), "--throws 1,2 --pace off");
    terminal.enter("").shows("● 1 / 0").enter("hint").shows("● 0 / 0").shows("Your hand: 1 2");
}

#[test]
fn the_plain_view_has_the_same_short_choices_hints_and_review() {
    let mut terminal = Terminal::open(&Folder::new(), &format!("{BIG_HAND} --plain"));
    let pieces = terminal.enter("").shows("a piece first").text();
    assert_eq!(pieces.matches("→… ").count(), 5, "{pieces}");
    terminal
        .shows("Y→g2 5+1+3 cuts M")
        .enter("d1")
        .shows("d1→e1 1")
        .enter("hint")
        .shows("The board shows the first");
    terminal.enter("resign;review").shows("Your chance began at");
}

#[test]
fn a_review_keeps_one_board_and_whole_sentences() {
    let mut terminal = Terminal::open(&Folder::new(), BIG_HAND);
    terminal.enter(&format!("{}review", ";a;a;".repeat(6)));
    let top_of_board = |terminal: &Terminal| terminal.rows()[1].split("  waiting").next().unwrap().to_owned();
    let first = top_of_board(&terminal);
    let mut has_told_of_luck = false;
    while terminal.has("Enter shows more") {
        terminal.enter("");
        assert_eq!(top_of_board(&terminal), first);
        has_told_of_luck |= terminal.has("Your chance began at") && terminal.has("everyone's moves");
    }
    assert!(has_told_of_luck);
}

#[test]
fn a_reply_is_seen_whole_however_many_the_choices() {
    let position = "0,1,14,30/0,0,1,27/0,20,20,85/1,35,50,80";
    let flags = format!(
        "--tutor --rules pachisi --set players.count=4 --seed 1 --throws 10,25,4 --position {position}"
    );
    let mut terminal = Terminal::open(&Folder::new(), &flags);
    terminal.enter(";end").shows("Tutor:").shows("again to keep it");
    assert!(terminal.enter("position").text().contains(position));
}

#[test]
fn a_puzzles_answer_waits_on_the_screen() {
    let mut terminal = Terminal::open(&Folder::new(), "--position 4/14 --throws 2,3 --seed 1 --pace off");
    terminal
        .enter(";end;practice;skip")
        .shows("The best play was `move 2`")
        .enter("")
        .shows("You solved 0 of 1");
}

/// `GAMES=20 cargo test 400_keys -- --nocapture` gives the figures of docs/performance.md.
#[test]
fn a_game_of_dayakattai_takes_under_400_keys_with_the_board_always_in_view() {
    let games: usize = std::env::var("GAMES").map_or(1, |games| games.parse().unwrap());
    for flags in ["", "--auto"] {
        let keys = |seed| {
            let folder = Folder::new();
            let mut terminal =
                Terminal::open(&folder, &format!("--rules dayakattai --pace off --seed {seed} {flags}"));
            terminal.play_out(|terminal| assert!(terminal.has_board(7, 7), "{}", terminal.text()));
            terminal.keys
        };
        let mut keys: Vec<usize> = (1..=games).map(keys).collect();
        keys.sort();
        println!("keys {flags}: {keys:?}");
        assert!(keys[games / 2] < 400, "{keys:?}");
    }
}

#[test]
fn every_bundled_board_stays_in_view_whatever_is_typed() {
    let four = ["dayakattai", "chowka-bhara", "pachisi"].map(|name| format!("{name} --set players.count=4"));
    let tamil = ["pachisi --lang ta".into(), "dayakattai --set players.count=4 --lang ta".into()];
    for rules in VARIANTS.into_iter().chain(OTHER_GAMES).map(String::from).chain(four).chain(tamil) {
        let folder = Folder::new();
        let told = folder.json(&format!("rules --rules {rules}"));
        let [files, ranks, seats] =
            ["files", "ranks", "seats"].map(|key| told[key].as_u64().unwrap() as usize);
        let mut terminal =
            Terminal::open(&folder, &format!("--rules {rules} --opponent medium --pace off --seed 2"));
        let lines = ";;a;".repeat(8)
            + "help;;;rules;;;track;board;moves;hint;log;log 2;;games;nonsense;eval (;load none;menu;back";
        for line in lines.split(';') {
            let text = terminal.enter(line).text();
            let has_seats =
                ["●", "■", "◆", "★"][..seats].iter().all(|sign| text.contains(&format!(" {sign} ")));
            assert!(
                terminal.has_board(files, ranks) && has_seats && text.contains('▸'),
                "{rules}, {line}:\n{text}"
            );
        }
    }
}

/// A `screen` block in the docs gives the flags, and what is shown after the first Enter.
#[test]
fn the_screens_in_the_docs_are_what_is_shown() {
    for page in ["README.md", "docs/screen.md"] {
        let text = std::fs::read_to_string(project(page)).unwrap();
        let (flags, block) = text.split_once("```screen ").unwrap().1.split_once('\n').unwrap();
        let shown = Terminal::open(&Folder::new(), flags).enter("").text();
        assert!(shown == block.split("```").next().unwrap(), "{page} should have\n{shown}");
    }
}

#[test]
fn the_screen_follows_the_window_and_keeps_what_is_being_typed() {
    let folder = Folder::new();
    let mut terminal = Terminal::open(&folder, CROWDED);
    terminal.enter("").press("posit");
    terminal.await_text("thayam> posit");
    for (columns, rows, sign) in
        [(132, 50, "╲   ╱"), (64, 22, "7  · "), (44, 44, "┌───┬"), (30, 10, "window of")]
    {
        terminal.resize(columns, rows);
        terminal.wait_until(|terminal| {
            let is_at_the_prompt = terminal.screen().cursor_position() == (rows - 2, 13);
            is_at_the_prompt && terminal.cursor_row() == "thayam> posit" && terminal.text().contains(sign)
        });
        assert!(
            rows == 10 || (terminal.has_board(7, 7) && terminal.has("Your hand: 1 4 5")),
            "{}",
            terminal.text()
        );
    }
    terminal.resize(80, 24);
    terminal.enter("ion").shows("0,1,9,13,37,47+cut");
}

#[test]
fn history_completion_and_ctrl_l_leave_the_board_in_place() {
    let folder = Folder::new();
    let mut terminal = Terminal::open(&folder, "--throws 1,2 --pace off");
    terminal.enter("rol\t").shows("Your hand: 1 2").enter("move t\t").shows("enters on c1");
    terminal.enter("eval 40+2;\x1b[A").press("\x0cr\t\t");
    terminal.wait_until(|terminal| terminal.cursor_row() == "thayam> resign");
    assert!(terminal.has_board(5, 5) && terminal.text().matches("\n42").count() == 2, "{}", terminal.text());
}

#[test]
fn a_machines_turn_is_shown_a_move_at_a_time_until_enter_skips_it() {
    let folder = Folder::new();
    let mut terminal = Terminal::open(&folder, "--opponent greedy --throws 1,4,2,3 --pace 10");
    terminal.press("go\r");
    terminal.await_text("Enter skips ahead");
    assert!(terminal.has("The machine's hand: 1 2 4") && !terminal.has("enters on"), "{}", terminal.text());
    terminal.press("\r");
    terminal.await_text("Your hand: 3");
    terminal.await_prompt();
    terminal.enter("log").shows("enters on c5");
}

#[test]
fn without_colour_the_cursor_still_moves_and_the_seats_still_differ() {
    let folder = Folder::new();
    let mut command = folder.command(CROWDED);
    command.env("NO_COLOR", "1");
    let mut terminal = Terminal::running(command);
    terminal.await_prompt();
    terminal.enter("").shows("●■ j");
    let cells = (0..24).flat_map(|row| (0..80).map(move |column| (row, column)));
    let is_plain =
        |cell: &vt100::Cell| cell.fgcolor() == vt100::Color::Default && !cell.bold() && !cell.inverse();
    assert!(
        terminal.has_board(7, 7)
            && cells.into_iter().all(|(row, column)| is_plain(terminal.screen().cell(row, column).unwrap()))
    );
}

#[test]
fn the_shell_gets_its_terminal_back() {
    let folder = Folder::new();
    let mut shell = folder.shell(&["-i"]);
    shell.env("PS1", "shell$ ");
    let mut terminal = Terminal::running(shell);
    let at_the_shell = |terminal: &mut Terminal, keys: &str| {
        terminal.press(keys);
        terminal.wait_until(|terminal| terminal.cursor_row().ends_with("shell$"));
        assert!(terminal.is_restored(), "after {keys:?}");
    };
    let back_in_the_game = |terminal: &mut Terminal, guide: &str| {
        terminal.press("fg\r");
        terminal.wait_until(|terminal| {
            terminal.has_board(5, 5) && terminal.has(guide) && !terminal.has("shell$")
        });
    };
    terminal.enter("\"$THAYAM\" --opponent greedy --throws 1,2,3 --pace 10");
    at_the_shell(&mut terminal, "\x1a");
    back_in_the_game(&mut terminal, "Your turn: `roll`");
    terminal.wait_until(|terminal| terminal.screen().bracketed_paste());
    terminal.press("go\r");
    terminal.await_text("Enter skips ahead");
    // The terminal is as the shell left it for as long as the program works, so a panic finds it so too.
    assert!(terminal.is_restored());
    at_the_shell(&mut terminal, "\x1a");
    back_in_the_game(&mut terminal, "Enter skips ahead");
    terminal.press("\x03");
    terminal.await_prompt();
    at_the_shell(&mut terminal, "quit\r");
    terminal.shows("The game is saved");
}

#[test]
fn a_failing_scripts_error_is_read_whole_beside_the_board() {
    let folder = Folder::with(&[("mine.rhai", "fn choose(turn) { oops }")]);
    let mut terminal = Terminal::open(&folder, "--opponent mine.rhai --throws 1,2 --pace off");
    terminal.enter("go").shows("error: mine.rhai:1").shows("oops");
    assert!(terminal.has_board(5, 5));
}

#[test]
fn the_plain_view_scrolls_and_has_the_same_labels() {
    let folder = Folder::new();
    let mut terminal = Terminal::open(&folder, "--plain --position 4/14 --throws 4,2");
    terminal.enter("").shows("a move 2 e2 → e4, cuts the machine's piece").shows("s move 2 4");
    terminal.enter("a;position").shows("6/0:1").enter("view board");
    assert!(terminal.has_board(5, 5));
}
