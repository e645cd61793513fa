//! Everyday rhai works, in opponents, hooks and `eval` alike.
//!
//! Each script in `tests/data/idioms/` defines `answer(position)`, and its first line says what that gives.

use crate::common::{Folder, flowed, project};

const GAME: &str = "--set players.pieces=2 --set moves.blocking=false --no-table --position 3,7/0,12";

#[test]
fn the_idioms_of_the_rhai_book_work_everywhere() {
    let (mut count, mut wrong) = (0, Vec::new());
    for entry in std::fs::read_dir(project("tests/data/idioms")).unwrap() {
        let path = entry.unwrap().path();
        let script = std::fs::read_to_string(&path).unwrap();
        let expected = script.lines().next().unwrap().strip_prefix("// Gives: ").unwrap();
        let folder = Folder::with(&[
            ("bot.rhai", &format!("{script}fn choose(turn) {{ print(`<${{answer(turn.position)}}>`); }}")),
            (
                "house.rhai",
                &format!(
                    "{script}fn allow(move, position) {{ if move.value == 2 {{ `<${{answer(position)}}>` }} }}"
                ),
            ),
        ]);
        for run in [
            folder.run(&format!("check bot.rhai {GAME} --hand 2")),
            folder.run(&format!("moves --set script=house.rhai {GAME} --hand 2")),
            folder.pipe(&format!("--opponent bot.rhai {GAME}"), "eval `<${answer(position)}>`"),
        ] {
            if !flowed(&run.out).replace('\\', "").contains(&format!("<{expected}>")) {
                wrong.push(format!("{path:?} should give {expected}:\n{}{}", run.out, run.err));
            }
        }
        count += 1;
    }
    assert!(count >= 30 && wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn eval_takes_the_same_idioms_inline() {
    let cases = [
        ("const W = 2; position.mine.map(|piece| piece.step * W)", "[6, 14]"),
        ("turn.moves.filter(|m| turn.after(m).lead > 0).len()", "1"),
        ("#{ a: 1 }.b ?? 5", "5"),
        ("let k = 2; switch [1].map(|x| x * k)[0] { 2 => \"two\", _ => \"other\" }", "two"),
        (
            "[turn == turn, turn.moves[0] == turn.moves[0], turn.moves[0] == turn.moves[1]]",
            "[true, true, false]",
        ),
        (
            "[turn.best in turn.ends, turn.ends[0] != turn.ends[1], turn.moves[0] == ()]",
            "[true, true, false]",
        ),
    ];
    for (expression, expected) in cases {
        let run = Folder::new().pipe(GAME, format!("roll 1 2\neval {expression}"));
        assert_eq!(run.out.lines().last().unwrap().trim_matches('"'), expected);
        assert!(run.err.lines().all(|line| line.contains("has not learned")), "{}", run.err);
    }
}

#[test]
fn no_value_or_message_names_a_rust_type() {
    let values =
        ["turn", "turn.moves[0]", "turn.best", "turn.ends[0]", "position", "position.mine[0]", "rules()"];
    let uses =
        ["V", "[V]", "#{ a: V }", "`${V}`", "type_of(V)", "V + 1", "V.nothing", "V[0]", "V < V", "if V {}"];
    let mut input = String::from("roll 1 2\n");
    for value in values {
        input.extend(uses.map(|usage| format!("eval {}\n", usage.replace('V', value))));
    }
    let run = Folder::new().pipe(GAME, input);
    for word in ["::", "View", "Rc<", "Dynamic", "Immutable"] {
        assert!(!run.out.contains(word) && !run.err.contains(word), "{word} in\n{}{}", run.out, run.err);
    }
}

#[test]
fn a_change_that_would_be_lost_is_an_error_that_says_what_to_write() {
    let cases = [
        (
            "fn choose(turn) { turn.moves.sort(|a, b| b.value - a.value); turn.moves[0] }",
            "let moves = turn.moves;",
        ),
        ("const A = [2, 1]; fn choose(turn) { A.sort(|a, b| a - b); }", "constant"),
        ("const A = [2, 1]; fn choose(turn) { A.sort(); }", "constant"),
        ("const A = [2, 1]; fn choose(turn) { A.pop(); }", "constant"),
        ("const A = [2, 1]; fn choose(turn) { A[0] = 9; }", "constant"),
        ("fn choose(turn) { const m = #{ n: 0 }; let bump = || m.n += 1; bump.call(); }", "constant"),
        ("fn choose(turn) { let moves = turn.moves; moves.sort(); moves[0] }", "give the sort a comparer"),
        ("fn choose(turn) { let moves = turn.moves; moves.sort(|m| m.to); moves[0] }", "takes two items"),
        ("fn choose(turn) { #{ worth: 1 }.wroth }", "no property `wroth`"),
        ("fn switch_on__(a, b) { b } fn choose(turn) {}", "belongs to the sandbox"),
        ("const A = [2, 1]; fn choose(turn) { A.pad(5, 0); }", "constant"),
        ("const S = \"ab\"; fn choose(turn) { S.pad(5, 'x'); }", "constant"),
        ("const S = \"ab\"; fn choose(turn) { S.replace(\"a\", \"b\"); }", "constant"),
    ];
    for (script, advice) in cases {
        Folder::with(&[("bot.rhai", script)])
            .run("check bot.rhai --position 3/0 --hand 1,2")
            .fails(1, advice);
    }
}

#[test]
fn another_languages_habit_gets_the_rhai_spelling() {
    let cases = [
        ("let n = 0; n++; n", "n += 1"),
        ("position.won ? 1 : 0", "if a { b } else { c }"),
        (".5", "0.5"),
        ("let x = 1; if x = 0 { 1 } else { 2 }", "=="),
        ("total = 0; total", "let total"),
    ];
    for (body, spelling) in cases {
        let folder = Folder::with(&[("bot.rhai", &format!("fn score(position) {{ {body} }}"))]);
        folder.run("check bot.rhai").fails(1, spelling);
    }
    let folder = Folder::with(&[
        ("bot.py", "def choose(turn):\n    return turn.moves[0]\n"),
        ("shell.rhai", "#!/usr/bin/env rhai\nfn score(position) { position.lead }"),
        ("both.rhai", "fn score(position) { 1 }\nfn choose(turn) { turn.moves[0] }"),
    ]);
    for command in ["check bot.py", "arena bot.py greedy", "--opponent bot.py"] {
        folder.run(command).fails(1, "Python, not rhai");
    }
    folder.run("check shell.rhai").says("ok.");
    folder.run("check both.rhai").says("`score` is never called");
}

#[test]
fn reading_large_values_copies_nothing() {
    let script = "fn large() { let a = []; a.pad(3000, 1); a }
        fn choose(turn) {
            const ALL = large();
            let plan = #{ all: large() }; let at = |i| ALL[i]; let sum = 0;
            for i in 0..30000 { sum += at.call(i % 3000) + (plan.all?[5] ?? 0); }
            print(sum + plan.all.map(|x| plan.len()).len());
        }";
    Folder::with(&[("bot.rhai", script)]).run("check bot.rhai --position 3/0 --hand 2").says("63000");
}

#[test]
fn hooks_that_lose_a_change_are_refused_at_load() {
    let folder =
        Folder::with(&[("house.rhai", "fn allow(move, position) { position.mine.reverse(); true }")]);
    folder.run("rules --set script=house.rhai").fails(1, "fresh array");
}
