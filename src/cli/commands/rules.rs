//! `thayam rules`.

use thayam_core::bundled;
use thayam_core::problem::Problem;
use thayam_core::rules::Spec;
use thayam_core::text::printable;
use thayam_session::words::rules::sentences;

use crate::cli::args::Common;
use crate::cli::json::rules_json;
use crate::cli::language::all_of;
use crate::cli::out::{BOLD, paint};
use crate::cli::{kept, language, out, show};

pub fn run(common: &Common) -> Result<(), Problem> {
    let rules = common.load_rules()?;
    if common.json {
        let mut result = rules_json(&rules);
        result["sentences"] = sentences(language::in_use(), &rules).iter().map(ToString::to_string).collect();
        result["bundled"] = bundled::RULES.names().into();
        out::json(&result);
        return Ok(());
    }
    show::rules::show(&rules, &common.rules_origin());
    say!("\n{}", paint(BOLD, msg!("bundled-rules")));
    for name in bundled::RULES.names() {
        let spec = Spec::bundled(name)?;
        say!("  {name:14}{}: {}, {}", spec.name, spec.grid, msg!("pieces", count = spec.pieces));
    }
    say!("{}", paint(BOLD, msg!("bundled-house-rules")));
    out::hanging("  ", &all_of(bundled::HOUSE_RULES.names()));
    let kept = kept::all_rules();
    if !kept.is_empty() {
        say!("{}", paint(BOLD, msg!("kept-rules")));
        out::hanging("  ", &all_of(kept.iter().map(|(name, _)| printable(name))));
    }
    Ok(())
}
