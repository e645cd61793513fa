//! `thayam share` and `thayam keep`: rules as a link or as one file.

use std::io::{IsTerminal, stdout};

use serde_json::json;
use thayam_core::bundled;
use thayam_core::problem::Problem;
use thayam_core::source::{MAX_SOURCE_BYTES, Source};
use thayam_core::text::printable;
use thayam_core::{message, problem};
use thayam_files::writing::Existing;
use thayam_page::{form, link, one_file};
use thayam_store::LONGEST_NAME;

use crate::cli::args::Common;
use crate::cli::out::shell_word;
use crate::cli::{kept, language, out};

/// The rules in effect, with all that they need.
fn as_one_file(common: &Common) -> Result<String, Problem> {
    let rules = common.load_rules()?;
    let name = common.rules_name();
    let own_text = match kept::rules_file(name) {
        Some(file) => Source::read(&file, MAX_SOURCE_BYTES)?.text,
        None if link::is_link(name) => link::read(name)?,
        None => format!("extends = {:?}\n", name.trim().to_lowercase()),
    };
    one_file::of_rules(&rules, Some(&own_text))
}

pub fn share(common: &Common, site: &str, as_file: bool) -> Result<(), Problem> {
    let file = as_one_file(common)?;
    if common.json {
        out::json(&json!({ "link": link::make(site, &file)?, "file": file }));
    } else if as_file {
        let is_shown = stdout().is_terminal();
        file.lines().for_each(|line| say!("{}", if is_shown { printable(line) } else { line.into() }));
    } else {
        say!("{}", printable(&link::make(site, &file)?));
    }
    Ok(())
}

/// It replaces nothing. A name that is taken gets a number.
pub fn keep(common: &Common) -> Result<(), Problem> {
    let draft = one_file::unpack(&as_one_file(common)?);
    let form = form::form(language::in_use(), &draft)?;
    let no_home = || {
        problem!("cli-rules-no-home", "rules cannot be kept: there is no home folder").help(message!(
            "cli-set-variable",
            "set {variable} to a folder that can be written",
            variable = "XDG_DATA_HOME"
        ))
    };
    let files = kept::rules().ok_or_else(no_home)?;
    let numbered = |ending: String| {
        let stem: String = form.name.chars().take(LONGEST_NAME - ending.len()).collect();
        format!("{}{ending}", stem.trim_end())
    };
    let name = [String::new()]
        .into_iter()
        .chain((2..).map(|number| format!(" {number}")))
        .map(numbered)
        .find(|name| files.find(name).is_none() && bundled::RULES.get(name).is_none())
        .expect("there are more numbers than files");
    let file = files.keep(&name, &one_file::pack(&draft, &name), Existing::Keep)?;
    if common.json {
        out::json(&json!({ "name": name, "file": file.display().to_string() }));
        return Ok(());
    }
    tell_msg!("kept-differences", base = form.base_name, count = form.differences.len());
    for difference in &form.differences {
        out::hanging(
            "  ",
            &printable(&format!("{} {} → {}", difference.question, difference.was, difference.now)),
        );
    }
    tell_msg!("kept-as", name = printable(&name));
    say!("  thayam --rules={}", printable(&shell_word(&name)));
    Ok(())
}
