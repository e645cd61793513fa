//! Scripts that share code.

use crate::common::{Folder, project};

const DANGER: &str = "export const FEAR = 1.0;
fn loss(piece) { FEAR * piece.step * piece.risk }
fn losses(pieces) { pieces.map(loss).reduce(|sum, one| sum + one, 0.0) }";
const SPLIT: &str = r#"import "lib/danger" as danger;
fn score(position) { position.lead - danger::losses(position.mine) }"#;
const WHOLE: &str = "fn score(position) {
    position.lead - position.mine.map(|piece| 1.0 * piece.step * piece.risk).reduce(|sum, one| sum + one, 0.0)
}";

/// What `mine.rhai` prints, if it has these imports and prints this.
fn printed(modules: &[(&str, &str)], imports: &str, expression: &str) -> String {
    let folder = Folder::with(modules);
    folder.write("mine.rhai", format!("{imports}\nfn choose(turn) {{ print({expression}); turn.ends[0] }}"));
    let run = folder.run("check mine.rhai --position 3/0 --hand 2");
    assert_eq!(run.code, 0, "{}", run.err);
    run.out.lines().next().unwrap().trim().trim_start_matches("[mine] ").into()
}

#[test]
fn a_script_in_two_files_plays_as_it_does_in_one() {
    let files = [("bot/split.rhai", SPLIT), ("bot/lib/danger.rhai", DANGER), ("whole.rhai", WHOLE)];
    let result =
        Folder::with(&files).json("arena bot/split.rhai whole.rhai --rules chowka-bhara --games 40 --seed 1");
    assert_eq!((&result["players"][0]["wins"], &result["players"][0]["forfeits"]), (&20.into(), &0.into()));
}

#[test]
fn each_module_keeps_its_own_names() {
    let modules = [
        (
            "a.rhai",
            "const N = 1; fn get() { N } fn max(x) { x } fn both() { [max(7), max(2, 3), global::N] }",
        ),
        (
            "b.rhai",
            "import \"./a.rhai\" as other;\nconst N = 10 + other::N; fn get() { #{ N: N, get: 0 }.N }",
        ),
        (
            "c.rhai",
            "fn twice(x) { 2 * x } fn double() { this *= 2; } fn pointer() { Fn(\"twice\") }\n\
                    fn closure() { |x| twice(x) } fn text() { let n = 4; n.double(); `${twice(n)} twice` } 5",
        ),
    ];
    let imports = "import \"a\" as a; import \"b\" as b; import \"c\" as c; const N = 100; fn get() { N }";
    assert_eq!(
        printed(&modules, imports, "[a::get(), b::get(), get(), a::N, a::both()]"),
        "[1, 11, 100, 1, [7, 3, 1]]"
    );
    assert_eq!(
        printed(
            &modules,
            imports,
            "[c::pointer().call(1), c::closure().call(2), [3].map(c::twice), c::text()]"
        ),
        "[2, 4, [6], \"16 twice\"]"
    );
}

#[test]
fn a_fault_in_a_module_is_shown_in_its_own_file_and_words() {
    for (module, place, cause) in [
        ("const FEAR = 1;\nfn loss(x) { FEAR + FAER }", "danger.rhai:2:21", "did you mean `FEAR`?"),
        ("fn loss(x) {\n  x +* 1 }", "danger.rhai:2:6", "missing"),
        ("fn loss() { 1 }", "mine.rhai:2:30", "there is no function `loss` that takes a position"),
        ("fn lost(x) { 1 }", "mine.rhai:2:22", "did you mean `lost`?"),
        ("fn loss(x) { eval(\"1\") }", "danger.rhai:1:14", "limits"),
    ] {
        let script = "import \"danger\" as danger;\nfn score(position) { danger::loss(position) }";
        let run = Folder::with(&[("mine.rhai", script), ("danger.rhai", module)]).run("check mine.rhai");
        assert!(!run.fails(1, place).complains(cause).err.contains('·'), "{}", run.err);
    }
}

#[test]
fn nothing_outside_the_scripts_folder_is_read() {
    let folder = Folder::with(&[("secret.rhai", "hush hush"), ("bot/secret.txt", "hush hush")]);
    folder.write("bot/one.rhai", "import \"two\" as two;");
    folder.write("bot/two.rhai", "import \"one\" as one;");
    #[cfg(unix)]
    for (link, target) in [("bot/link.rhai", "secret.rhai"), ("bot/up", "")] {
        std::os::unix::fs::symlink(folder.path(target), folder.path(link)).unwrap();
    }
    let absolute = format!("{:?}", folder.path("secret"));
    let links = [("\"link\"", "through the link"), ("\"up/secret\"", "through the link")];
    for (path, cause) in [
        ("\"../secret\"", "outside the sandbox's limits"),
        ("\"lib/../../secret\"", "outside the sandbox's limits"),
        (&absolute, "outside the sandbox's limits"),
        ("\"..\" + \"/secret\"", "no plain path"),
        ("\"\\x6fne\"", "plain text"),
        ("\"..\\\\secret\"", "backslash"),
        ("\"secret.txt\"", "there is no module"),
        ("\"one\"", "cycle: one.rhai → two.rhai → one.rhai"),
        ("\"mine\"", "cycle"),
    ]
    .into_iter()
    .chain(links.into_iter().filter(|_| cfg!(unix)))
    {
        folder.write("bot/mine.rhai", format!("import {path} as it;\nfn score(position) {{ 0 }}"));
        assert!(!folder.run("check bot/mine.rhai").fails(1, cause).err.contains("hush"), "{path}");
    }
}

#[test]
fn a_chain_of_modules_stops_at_the_limit() {
    let folder = Folder::new();
    (0..40).for_each(|n| folder.write(&format!("m{n}.rhai"), format!("import \"m{}\" as next;", n + 1)));
    folder.run("check m0.rhai").fails(1, "limit of 32 modules");
}

#[test]
fn a_save_holds_the_modules_of_opponents_and_of_hooks() {
    let folder = Folder::with(&[
        ("split.rhai", SPLIT),
        ("lib/danger.rhai", DANGER),
        ("rules.toml", "script = 'hooks.rhai'"),
        ("hooks.rhai", "import \"squares\" as squares;\nfn safe(square) { square in squares::SAFE }"),
        ("squares.rhai", "const SAFE = [\"c1\", \"a3\", \"c3\", \"c5\", \"e3\", \"a1\"];"),
    ]);
    let rest = "roll;end;roll;end;roll;end;roll;end;position";
    let played = folder.play("--opponent split.rhai --seed 3", &format!("roll;end;save game.toml;{rest}"));
    let save = folder.read("game.toml");
    let elsewhere =
        Folder::with(&[("game.toml", &save), ("edited.toml", &save.replace("FEAR = 1.0", "FEAR = 2.0"))]);
    assert_eq!(elsewhere.play("", &format!("load game.toml;{rest}")).positions(), played.positions());
    elsewhere.run("check edited.toml").fails(1, "changed after saving");
}

#[test]
fn the_fourth_format_opens_for_ever() {
    let file = project("tests/data/saves/format-4.toml");
    let run = Folder::new().play("", &format!("load {};roll;end;roll;end;position", file.display()));
    assert_eq!((run.positions(), run.err.as_str()), (vec!["0/9:1"], ""));
}
