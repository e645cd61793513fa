//! A rule set as one file, with its hooks in the key `hooks`. It is kept and sent in this form.

use thayam_core::bundled;
use thayam_core::engine::Rules;
use thayam_core::problem::Problem;
use thayam_core::rules::Key;
use thayam_core::source::{Script, Source};
use thayam_core::{message, problem};
use toml_edit::Value;

use crate::draft::Draft;
use crate::editing::EditedRules;
use crate::rules_text;

/// The draft's rules and hooks, under this name. A text that is not TOML is kept too, for its author to mend.
pub fn pack(draft: &Draft, name: &str) -> String {
    let hooks = Some(Value::from(&draft.hooks)).filter(|_| draft.has_hooks());
    let Some(mut rules) = EditedRules::new(&draft.rules) else {
        let hooks = hooks.map(|hooks| format!("hooks = {hooks}\n")).unwrap_or_default();
        return hooks + draft.rules.as_str();
    };
    rules.set(Key::Name, name.into());
    if let Some(hooks) = hooks {
        if let Some(scripts) = draft.scripts_beside_hooks() {
            rules.set(Key::Script, scripts.iter().collect());
        }
        rules.set(Key::Hooks, hooks);
    }
    rules.text()
}

/// The same as the workshop's two texts.
pub fn unpack(file: &str) -> Draft {
    let mut draft = Draft { rules: file.into(), ..Draft::default() };
    if let Some(mut rules) = EditedRules::new(file)
        && let Some(hooks) = rules.remove(Key::Hooks).as_ref().and_then(|hooks| hooks.as_str())
    {
        draft = Draft { rules: rules.text(), hooks: hooks.into(), ..draft };
    }
    draft
}

pub fn load(file: &str) -> Result<Rules, Problem> {
    Rules::from_sources(Source::new("rules", file), Vec::new())
}

/// Any rules as such a file. Their own text is used if it says all, since that has the comments.
pub fn of_rules(rules: &Rules, own_text: Option<&str>) -> Result<String, Problem> {
    if let Some(text) = own_text.filter(|text| load(text).is_ok_and(|loaded| loaded.spec() == rules.spec())) {
        return Ok(text.into());
    }
    let (bundled, hooks) = match rules.spec().scripts.split_last() {
        Some((last, others)) if !bundled::is_bundled(&last.source) => (others, Some(last)),
        _ => (&rules.spec().scripts[..], None),
    };
    let name = |script: &Script| bundled::name_of(&script.source).map(String::from);
    let has_modules =
        hooks.is_some_and(|hooks| hooks.modules.values().any(|module| !bundled::is_bundled(module)));
    let Some(names) = bundled.iter().map(name).collect::<Option<Vec<_>>>().filter(|_| !has_modules) else {
        return Err(problem!("hooks-not-one-file", "one file can hold only one script of your own, which must come last and import none of your files")
            .help(message!("merge-scripts", "put your hooks into one script, and list it last")));
    };
    let mut text = rules.spec().flattened();
    if !names.is_empty() {
        text = rules_text::with_scripts(&text, &names);
    }
    let hooks = hooks.map(|hooks| hooks.source.text.clone()).unwrap_or_default();
    Ok(pack(&Draft { rules: text, hooks, ..Draft::default() }, rules.name()))
}
