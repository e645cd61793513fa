//! A script means what it says, or fails at the line where it does not.

use thayam::{Problem, Rules};

use crate::common::{Folder, flowed, project};

fn rules(hooks: &str) -> Result<Rules, Problem> {
    Rules::from_text("", Some(hooks))
}

/// The position after a 2 from c1 to e1, and the end of that turn.
fn after_a_two(hooks: &str) -> Result<String, Problem> {
    let rules = rules(hooks)?;
    let mut turn = rules.turn(rules.parse_position("1/0")?, rules.parse_hand("2")?)?;
    if let Some(&mv) = rules.moves(&turn)?.first() {
        rules.play(&mut turn, mv)?;
    }
    Ok(rules.position_text(rules.end_turn(&turn)?.position()))
}

/// Whether a condition holds for that move, `m`. Reading cannot tell what `hidden` gives.
fn holds(condition: &str) -> Result<bool, Problem> {
    let hooks = format!(
        "const W = #{{ a1: 2 }}; fn hidden(x) {{ [x, 1, true].get(0) }}\nfn after(m, p) {{ if {condition} {{ another_turn() }} }}"
    );
    Ok(after_a_two(&hooks)? == "3/0:1")
}

#[test]
fn comparing_two_kinds_is_an_error_that_names_both_by_every_route() {
    let cases = [
        ("m.cuts == true", "a number", "a flag"),
        ("m.safe != 1", "a flag", "a number"),
        ("m.square == 9", "text", "a number"),
        ("m.to < \"home\"", "a number", "text"),
        ("m.safe == \"true\"", "a flag", "text"),
        ("hidden(m.cuts) >= false", "a number", "a flag"),
        ("hidden(0.5) == 'a'", "a number", "text"),
        ("m.to in rules().safe_squares", "a number", "text"),
        ("m.to !in [9, \"home\"]", "a number", "text"),
        ("[3].contains(m.square)", "a number", "text"),
        ("[3].index_of(m.square) > 0", "a number", "text"),
        ("[m.cuts] == [false]", "a number", "a flag"),
        ("#{ a: m.cuts } == #{ a: false }", "a number", "a flag"),
        ("p.steps(1) == 3", "an array", "a number"),
        ("3 == m", "a number", "a move"),
        ("m == p.mine[0]", "a move", "a piece"),
        ("(switch m.to { \"home\" => true, _ => false })", "a number", "text"),
        ("(switch hidden(m.safe) { 0..=1 => true, _ => false })", "a flag", "a number"),
    ];
    for (condition, one, other) in cases {
        let message = holds(condition).expect_err(condition).to_string();
        assert!(
            message.starts_with("script:2:") && message.contains(one) && message.contains(other),
            "{message}"
        );
    }
}

#[test]
fn a_predicate_that_gives_no_flag_is_an_error_by_every_route() {
    let cases = [
        ("[m].some(|mv| mv.cuts)", "this is a number"),
        ("[m].all(|mv| hidden(mv.value))", "this is a number"),
        ("[m].filter(|mv| if mv.to > 0 { mv }).len() > 0", "this is a move"),
        ("[m].find(|mv| { hidden(mv.square) }) != ()", "this is text"),
        ("index_of([m], |mv| mv.to) == 0", "this is a number"),
        ("({ let cuts = |mv| mv.cuts; [m].some(cuts) })", "this is a number"),
        ("p.steps(1).contains(|step| step == 3)", "write `some`"),
    ];
    for (condition, advice) in cases {
        let message = holds(condition).expect_err(condition).to_string();
        assert!(message.starts_with("script:2:") && message.contains(advice), "{message}");
    }
    assert!(rules("fn far(t) { t - 3 } fn hand(throws) { throws.filter(far) }").is_err());
    assert_eq!(holds("[m].some(|mv| hidden(mv.to == 3)) && ![m].some(|mv| if mv.to > 3 { true })"), Ok(true));
}

#[test]
fn what_has_a_plain_meaning_works() {
    let conditions = [
        "m.to != () && hidden(()) == hidden(()) && !(hidden(()) > 1) && !(m.to in [(), 9])",
        "hidden(m.to) == 3.0 && hidden(0.1 + 0.2) == 0.3 && hidden(m.to) > -1 && hidden(2) <= -m.cuts + 2",
        "hidden(m.square[0]) == \"e\" && hidden(\"a\") < \"b\" && hidden(true) != false && hidden([1]) == [1]",
        "m.square == \"E1\" && m.square != \"HOME\" && m.square in [\"A1\", \"E1\"] && p.at(\"E1\").len() == 1",
        "(switch m.square { \"A1\" | \"E1\" => true, _ => false })",
        "(switch m.to * 1.0 { 3 => true, _ => false }) && (switch m.square[0] { \"e\" => true, _ => false })",
        "(switch m.square { \"e1\" if m.to > m.from - 1 => true, _ => false })",
        "[1, 2].sum() == 3 && [1, 2.5].sum() == 3.5 && [].sum() == 0 && [1, 7, 2].max() == 7 && [4, 2].min() == 2",
        "[1, 2].last() == 2 && [1, 2].first() == 1 && [].last() == () && sqrt(9) == 3 && ln(1) == 0 && 7.floor() == 7",
        "(W.other ?? 5) == 5 && W[m.square] == () && () == W.other && W.other?.deeper == () && (W.other) == ()",
        "({ let worth = #{ a1: 1, usual: 2 }; (worth[m.square] ?? worth.usual) == 2 })",
        "[\"E1\"].some(|s| m.square == s && s in #{ e1: 1 })",
        "({ let known = W[m.square]; known == () })",
    ];
    for condition in conditions {
        assert_eq!(holds(condition), Ok(true), "{condition}");
    }
}

#[test]
fn a_square_compares_by_its_name() {
    for test in ["square == \"e1\"", "square in [\"E1\"]", "switch square { \"e1\" => true, _ => false }"] {
        let folder = Folder::with(&[("house.rhai", &format!("fn safe(square) {{ {test} }}"))]);
        assert_eq!(folder.json("rules --set script=house.rhai")["safe"], serde_json::json!(["e1"]), "{test}");
    }
}

#[test]
fn a_text_that_no_square_can_match_is_an_error() {
    let cases = [
        ("m.square == \"centre\"", "no square has that name"),
        ("m.square in [\"a1\", \"ee1\"]", "no square has that name"),
        ("m.square in #{ E1: 2 }", "write the key as e1"),
        ("#{ E1: 2 }.get(m.square) != ()", "write the key as e1"),
        ("m.square in #{ centre: 2 }", "key `centre`"),
        ("(#{ e1: 1, middle: 2 }[m.square] ?? 0) > 0", "key `middle`"),
        ("[\"E1\"].some(|s| (#{ E1: 1 }[s] ?? 0) > 0 && m.square == s)", "write the key as e1"),
        ("m.square == hidden(\"E1\")", "lower case"),
    ];
    for (condition, advice) in cases {
        assert!(holds(condition).expect_err(condition).to_string().contains(advice), "{condition}");
    }
}

#[test]
fn an_effect_counts_wherever_the_hook_makes_it() {
    let bodies = [
        "mark(1, \"x\"); another_turn()",
        "if m.to == 3 { mark(1, \"x\") } if m.to > 1 { another_turn() } if m.to > 9 { unmark(1, \"x\") }",
        "for seat in [1] { tire(seat); } another_turn();",
        "[1].for_each(|| mark(1, \"x\")); return another_turn();",
        "[1].map(|seat| mark(seat, \"x\")); another_turn()",
        "let all = [mark(1, \"x\"), another_turn(), unmark(1, \"x\")]; all.pop(); all",
        "let spare = unmark(1, \"x\"); if m.to > 9 { spare } else { [tire(1), another_turn()] }",
    ];
    for body in bodies {
        let hooks = format!(
            "const MARKS = [\"x\"]; fn tire(seat) {{ mark(seat, \"x\") }} fn after(m, p) {{ {body} }}"
        );
        assert_eq!(after_a_two(&hooks).as_deref(), Ok("3+x/0:1"), "{body}");
    }
    // What is both dropped and returned happens once.
    let sent = "fn after(m, p) { let up = send(1, 3, 4); if m.to == 3 { up } up }";
    assert_eq!(after_a_two(sent).as_deref(), Ok("4/0:2"));
    let offered = "fn more_moves(p, turn) { offer(2, 1, 5); () } fn allow(m, p) { m.offered }";
    assert_eq!(after_a_two(offered).as_deref(), Ok("6/0:2"));
}

#[test]
fn a_value_that_would_be_lost_is_an_error() {
    let cases = [
        ("fn allow(m, p) { another_turn(); true }", "no effect here"),
        ("fn after(m) { let all = []; all.push(another_turn()); }", "never returned"),
        ("fn allow(m) { if m.to == 3 { \"no\" } if m.to == 4 { \"never\" } }", "write `return`"),
        ("fn winner(p) { for seat in 1..=2 { if p.steps(seat)[0] > 2 { seat } } }", "write `return`"),
        ("fn winner(p) {} fn after_tun(p) { another_turn() } // after_tun", "did you mean `after_turn`"),
        ("fn winner(p) {} fn after_turn() { another_turn() }", "define it once, as after_turn(position)"),
        ("fn allow(m) { true } fn after_tun() { another_turn() }", "did you mean `after_turn`"),
        ("fn allow(m) { true } fn after_move(m, p) { another_turn() }", "did you mean `after`"),
        ("fn victims(m, pieces) { if m.value == 2 { pieces[0] } pieces }", "write `return`"),
        ("fn victims(m, pieces) { if m.value == 2 { pieces.filter(|p| p.twin) } pieces }", "write `return`"),
        ("fn allow(m) { if m.value == 2 { m.to > 5 && m.to < 9 } true }", "write `return`"),
        ("fn far(m) { m.to > 5 } fn allow(m) { if m.value == 2 { far(m) } true }", "write `return`"),
        ("fn allow(m) { switch m.value { 2 => \"no twos\", _ => () } true }", "write `return`"),
        ("fn allow(m) { if m.value == 2 { false } else { true } m.to != 9 }", "write `return`"),
        (
            "fn add(list) { list.push(another_turn()); } fn after(m) { let all = []; add(all); all }",
            "gets a copy",
        ),
        (
            "fn add(list) { if list.len() < 2 { list += another_turn(); } } fn after(m) { add([]); }",
            "gets a copy",
        ),
        ("fn add(plan) { plan.all.push(another_turn()); } fn after(m) { add(#{ all: [] }); }", "gets a copy"),
        ("fn after(m) { for i in 0..65 { another_turn(); } }", "more than 64 effects"),
        (
            "const W = #{ a: 1 }; fn after(m) { let w = W.typo; or_0(w); } fn or_0(w) { w ?? 0 }",
            "no property `typo`",
        ),
        ("const W = #{ a: 1 }; fn after(m) { if (W.b ?? 0) < W.c { another_turn() } }", "no property `c`"),
    ];
    for (hooks, advice) in cases {
        let message = after_a_two(hooks).expect_err(hooks).to_string();
        assert!(message.starts_with("script:1:") && message.contains(advice), "{message}");
    }
}

#[test]
fn a_change_that_the_game_would_not_see_is_refused() {
    let cases = [
        ("fn hand(throws) { if throws.len() > 2 { throws.retain(|t| t != 8); } }", "return `throws`"),
        ("fn hand(throws) { if throws.len() > 2 { throws.drain(|t| t == 8); } }", "what it removes"),
        ("fn hand(throws) { return throws.retain(|t| t != 8); }", "what it removes"),
        ("fn victims(m, pieces) { pieces.pop(); }", "what it removes"),
        ("fn hand(throws) { if throws.len() > 3 { throws.clear(); } }", "change to `throws`"),
        ("fn hand(throws) { if throws.len() > 3 { throws = []; } else { throws } }", "change to `throws`"),
        ("fn hand(throws) { if throws.len() == 1 { throws.push(1) } }", "change to `throws`"),
        ("fn hand(throws) { while throws.len() > 2 { throws.pop(); } }", "change to `throws`"),
        ("fn victims(m, pieces) { if m.value == 1 { pieces.clear(); } }", "change to `pieces`"),
        ("fn hand(throws) { throws.filter(|t| t != 8); throws }", "new array"),
        ("fn hand(throws) { throws.map(|t| t + 1); throws }", "new array"),
        ("fn hand(throws) { throws.filter(|t| { return t != 8; }); throws }", "new array"),
        ("fn small(t) { t < 8 } fn hand(throws) { throws.filter(small); throws }", "new array"),
        ("fn hand(t) { for i in 0..t.len() { if t[i] == 4 { t[i] = 8; break; } } }", "change to `t`"),
        ("fn hand(throws) { if throws.len() > 1 { throws.clear(); return; } throws }", "change to `throws`"),
        ("fn hand(throws) { throws.for_each(|| this *= 2); }", "change to `throws`"),
        ("fn hand(throws) { clear(throws); }", "change to `throws`"),
        ("fn hand(throws) { retain(throws, |t| t != 4) }", "return `throws`"),
        ("fn hand(throws) { throws.filter(|t| t > 0).retain(|t| t != 4) }", "write `filter`"),
        ("fn add(all, t) { if t !in all { all.push(t); } } fn hand(t) { add(t, 1); t }", "change to `all`"),
        ("fn more(n) { n += 5; } fn hand(t) { let n = 1; more(n); [n] }", "change to `n`"),
        ("fn hand(throws) { let n = 0; for t in throws { let n = n + t; } [n] }", "leave out `let`"),
        ("fn hand(throws) { let n = 0; for t in throws { n =+ t; } [n] }", "write `+=`"),
        ("fn hand(t) { let n = 1; for i in t { if i > n { n == i; } } [n] }", "write one `=`"),
        ("fn hand(t) { t.for_each(|| { if this > 3 { return [this]; } }); t }", "only the closure"),
        ("fn bump(map) { map.n = 1; } fn hand(t) { let m = #{ n: 0 }; bump(m); t }", "change to `map`"),
        ("fn hand(t) { for x in t { if x == 4 { x = 8; } } t }", "a loop gets a copy"),
        ("fn hand(t) { let all = [#{ n: 1 }]; for x in all { x.n += 1; print(1); } t }", "change to `x`"),
        ("fn hand(t) { let u = t; u.push(1); }", "a new variable gets a copy"),
        ("fn hand(t) { let all = [[1]]; let row = all[0]; row[0] = 2; all[0] }", "change to `row`"),
        ("fn wipe(a) { a.all.clear(); } fn hand(t) { wipe(#{ all: t }); t }", "change to `a`"),
        ("fn add(n) { for i in 0..3 { n += i; } } fn hand(t) { add(1); t }", "change to `n`"),
        ("fn add(a, t) { a.push(1); t.filter(|x| x > 1) } fn hand(t) { add([], t) }", "change to `a`"),
        ("fn hand(t) { [t.reduce(|sum, x| sum += x, 0)] }", "change to `sum`"),
        ("fn hand(t) { t.filter(|x| x > 0).drain(0..1); }", "what it removes"),
        ("fn hand(t) { let u = #{ a: t }; u.a.drain(0..1); }", "what it removes"),
        ("fn hand(t) { t.filter(|x| x > 1).sort(); t }", "no variable holds"),
        ("fn hand(t) { let n = 0; for x in t { n + x; } [n] }", "value is dropped"),
        ("fn hand(t) { let n = 1; n.abs(); [n] }", "value is dropped"),
        ("fn hand(t) { let n = 1; max(n, 2); [n] }", "value is dropped"),
        ("fn more(n) { n + 1 } fn hand(t) { let n = 1; more(n); [n] }", "value is dropped"),
        ("fn hand(t) { t.split(1); }", "what it removes"),
        ("fn hand(t) { let n = 0; for x in t { n=+x; } [n] }", "write `+=`"),
        ("fn hand(t) { let n = 1; if t.len() > 1 { n == 2; n += 1; } [n] }", "write one `=`"),
        ("fn hand(t) { let keep = |x| x != 8; t.filter(keep); t }", "new array"),
    ];
    for (hooks, advice) in cases {
        let message = after_a_two(hooks).expect_err(hooks).to_string();
        assert!(message.starts_with("script:1:") && message.contains(advice), "{message}");
    }
}

#[test]
fn a_hook_may_change_a_parameter_that_it_goes_on_to_use() {
    let bodies = [
        "throws.retain(|t| t != 8); throws",
        "if throws.len() > 3 { throws.clear(); } else { throws += [1]; } return throws;",
        "throws.sort(); [throws.pop()]",
        "throws.drain(0..1)",
        "let n = 1; while throws.len() > 1 { throws.pop(); n += 1; } [n]",
        "let all = || throws; throws.push(1); all.call()",
        "let all = []; throws.map(|t| all.push(t)); all",
        "throws.push(1); if throws.len() > 9 { return; } throws",
        "if throws.len() > 1 { throws.pop(); return throws; } throws",
        "let n = 1; let n = n + 1; let m=-n; [-m]",
        "let n = 0; throws.for_each(|| n += this); [n]",
        "let seen = throws; let all = []; for t in throws { if t in seen { all.push(t); seen.pop(); } } all",
        "let all = []; while throws.len() > 0 { all.push(throws[0]); throws.shift(); } all",
        "let all = []; for t in throws { if t == 4 { t = 8; } all.push(t); } all",
        "let all = []; do { all.push(1); throws.pop(); } while throws.len() > 0; all",
        "[1, 2].map(|t| { let n = throws.len(); throws.pop(); n })",
        "throws.reduce(|all, t| { all.push(t); all }, [])",
        "let rest = throws; rest.pop(); rest",
        "let n = 0; throws.for_each(|| { if this > 4 { this = 4; } n += this; }); [n]",
        "let best = throws; let n = best.len(); best = [1]; [n]",
        "let n=+1; [n]",
        "throws.for_each(|| { this += 1; print(this); }); [1]",
        "throws.filter(|t| return [t > 0, 1][0])",
        "throws.filter(|t| try { [t > 0, 1][0] } catch { false })",
    ];
    for body in bodies {
        assert_eq!(rules(&format!("fn hand(throws) {{ {body} }}")).err(), None, "{body}");
    }
}

#[test]
fn a_helper_may_work_on_its_parameters() {
    let helpers = [
        "fn f(t, seen, out) { for x in t { if x !in seen { out.push(x); seen.push(x); } } out }",
        "fn f(t, path, out) { path.push(1); let n = path.len(); path.pop(); t }",
        "fn log(x) { true } fn f(t, a, b) { log(t); t }",
        "fn f(a, b, c) { while a.len() > 0 { b.push(a[0]); a.shift(); } b + c }",
        "fn f(t, a, out) { let n = a.len(); loop { if n == 0 { return t + out; } n -= 1; } }",
    ];
    for helper in helpers {
        assert_eq!(after_a_two(&format!("{helper} fn hand(t) {{ f(t, [], []) }}")), Ok("3/0:2".into()));
    }
}

#[test]
fn a_map_of_squares_may_have_only_its_fallback() {
    let hooks = "const W = #{ other: 1 }; fn allow(m, p) { (W[m.square] ?? W.other) > 0 }";
    assert_eq!(after_a_two(hooks), Ok("3/0:2".into()));
}

#[test]
fn capitals_in_a_search_of_text_are_refused() {
    let conditions =
        ["m.square in \"A1 E1\"", "m.square.starts_with(\"E\")", "'E' in m.square", "m.square[0] == 'E'"];
    for condition in conditions {
        let message = holds(condition).expect_err(condition).to_string();
        assert!(message.contains("in lower case"), "{message}");
        assert_eq!(holds(&condition.to_lowercase()), Ok(true), "{condition}");
    }
    assert_eq!(holds("m.square.to_upper().starts_with(\"E\")"), Ok(true));
}

#[test]
fn check_finds_a_misspelt_mark_counter_or_key_in_any_branch() {
    let cases = [
        ("fn after(m, p) { if m.cuts > 9 { mark(1, \"tierd\") } }", "`tired`"),
        ("fn allow(m, p) { m.cuts < 9 || p.has_mark(1, \"Tired\") }", "no mark `Tired`"),
        ("fn after(m, p) { if m.cuts > 9 { set_count(1, \"trys\", 1) } }", "`tries`"),
        ("fn on_throw(roll) { if roll.value > 90 { #{ valeu: 0 } } else { roll } }", "did you mean `value`"),
    ];
    for (hooks, advice) in cases {
        let script = format!("const MARKS = [\"tired\"]; const COUNTERS = #{{ tries: 3 }};\n{hooks}");
        Folder::with(&[("house.rhai", &script)])
            .run("check house.rhai")
            .fails(1, advice)
            .complains("house.rhai:2:");
    }
}

#[test]
fn an_opponent_that_forgets_a_return_is_refused() {
    let values = ["turn.moves[0]", "pick(turn.moves)", "first_of(turn)", "turn.moves.last()"];
    for value in values {
        let script = format!(
            "fn first_of(t) {{ t.moves[0] }} fn choose(turn) {{ if turn.moves.len() > 1 {{ {value} }} turn.moves[-1] }}"
        );
        Folder::with(&[("bot.rhai", &script)]).run("check bot.rhai --no-table").fails(1, "write `return`");
    }
}

#[test]
fn a_branch_may_end_in_what_is_there_for_its_work() {
    let statements = [
        "let all = [1, 2]; if m.to > 1 { all.pop() }",
        "let n = 0; if m.to > 1 { n.bump() } else { 0 }",
        "let n = 0; switch m.to { 3 => n += 1, _ => true }",
        "let n = 0; if m.to > 1 { [1].map(|x| { n += x; n }) }",
        "if m.to > 1 { checked(m.to) }",
        "if m.to > 1 { m.to > 2 && checked(m.to) }",
        "try { if m.to > 1 { [1][5] } } catch {}",
        "let all = with_one([]);",
        "let one = unmark(1, \"x\"); for i in 0..100 { one; }",
    ];
    for statement in statements {
        let hooks = format!(
            "const MARKS = [\"x\"];
            fn bump() {{ this += 1; 1 }}
            fn checked(step) {{ if step > 99 {{ throw \"far\"; }} true }}
            fn with_one(list) {{ list.push(1); list }}
            fn after(m, p) {{ {statement} another_turn() }}"
        );
        assert_eq!(after_a_two(&hooks).as_deref(), Ok("3/0:1"), "{statement}");
    }
}

#[test]
fn false_for_none_yet_gets_the_advice_to_use_nothing() {
    let hooks = "fn after(m) { let best = false; for i in 0..2 { if best == false { best = m; } } }";
    let message = after_a_two(hooks).unwrap_err().to_string();
    assert!(message.contains("start a variable as `()`"), "{message}");
}

#[test]
fn a_script_that_is_too_much_to_read_is_checked_as_it_runs() {
    let keys: String = (0..250).map(|key| format!("k{key}: 1, ")).collect();
    let heavy =
        format!("fn heavy() {{ let a = #{{ {keys} }}; let b = #{{ z: 1 }};\n{} }}", "a = b;\n".repeat(5_000));
    let hooks = format!("{heavy} fn after(m, p) {{ if m.square == \"e1\" {{ another_turn(); }} () }}");
    assert_eq!(after_a_two(&hooks).as_deref(), Ok("3/0:1"));
    let hooks = format!("{heavy} fn after(m, p) {{ if m.cuts == true {{ another_turn() }} }}");
    assert!(after_a_two(&hooks).unwrap_err().to_string().contains("can never match"));
}

#[test]
fn a_pointer_by_a_computed_name_may_mean_any_function() {
    let hooks = "fn after_it() { another_turn() } fn after(m) { Fn(`after_${\"it\"}`).call() }";
    assert_eq!(after_a_two(hooks).as_deref(), Ok("3/0:1"));
}

#[test]
fn check_reads_the_branches_that_no_game_reaches() {
    let cases = [
        ("dnager(p)", "did you mean `danger`"),
        ("danger(p, 1)", "no function `danger` that takes"),
        ("p.laed", "did you mean `lead`"),
        ("p.mine.map(|piece| piece.to).sum()", "`Piece` has no property `to`"),
        ("furthest(p).stpe", "did you mean `step`"),
        ("p.seen_form(2).lead", "did you mean `seen_from`"),
        ("W.saef", "did you mean `safe`"),
        ("totl", "no variable `totl`"),
        ("if furthest(p).safe == 1 { 1 } else { 0 }", "a flag (true or false) with a number"),
        ("if p.lead { 1 } else { 0 }", "true or false"),
    ];
    for (rare, advice) in cases {
        let script = format!(
            "const W = #{{ safe: 2 }}; fn danger(p) {{ 1 }} fn furthest(p) {{ p.mine[-1] }}\nfn score(p) {{ if p.lead > 90 {{ return {rare}; }} p.lead }}"
        );
        Folder::with(&[("bot.rhai", &script)])
            .run("check bot.rhai --no-table")
            .fails(1, advice)
            .complains("bot.rhai:2:");
    }
    let folder = Folder::with(&[
        ("chose.rhai", "fn chose(turn) { turn.moves[0] } fn score(p) { p.lead }"),
        ("legs.rhai", "fn allow(move) { move.legs.len() == 1 }"),
        ("typo.rhai", "fn allow(move) { move.form > 0 }"),
    ]);
    folder.run("arena chose.rhai greedy").fails(1, "did you mean `choose`");
    folder.run("check legs.rhai").fails(1, "depends on the position");
    folder.run("check typo.rhai").fails(1, "`Move` has no property `form`");
}

#[test]
fn check_warns_of_what_is_never_called_or_never_ends() {
    let folder = Folder::with(&[
        (
            "dead.rhai",
            "fn on_roll(roll) { helper() } fn helper() { 1 } fn after(m) { if m.square == \"f6\" { another_turn() } }",
        ),
        ("stuck.rhai", "fn allow(move, position) { position.steps(1)[0] != 3 }"),
    ]);
    folder
        .run("check dead.rhai")
        .says("`on_roll` is never called")
        .says("`helper` is never called")
        .says("f6 is on no track");
    let stuck = folder.json("check stuck.rhai");
    assert!(stuck["files"][0]["warnings"][0].as_str().unwrap().contains("stuck at: 3/"), "{stuck}");
}

#[test]
fn check_has_nothing_to_say_against_honest_scripts() {
    let mut count = 0;
    for entry in std::fs::read_dir(project("tests/data/idioms")).unwrap() {
        let idiom = std::fs::read_to_string(entry.unwrap().path()).unwrap();
        let folder = Folder::with(&[(
            "bot.rhai",
            &format!("{idiom}fn choose(turn) {{ print(answer(turn.position)); }}"),
        )]);
        let run = folder.run("check bot.rhai --set players.pieces=2 --no-table --position 3,7/0,12 --hand 2");
        assert!(run.out.contains(": ok."), "{idiom}{}{}", run.out, run.err);
        count += 1;
    }
    for entry in std::fs::read_dir(project("scripts/rules")).unwrap() {
        let run = Folder::new().run(&format!("check {:?}", entry.unwrap().path()));
        assert!(flowed(&run.out).contains(": ok."), "{}{}", run.out, run.err);
        count += 1;
    }
    assert!(count > 40);
}
