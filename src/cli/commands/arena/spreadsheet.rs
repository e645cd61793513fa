//! Text that a spreadsheet will leave as text. Quotes in a CSV file do not see to that.

/// A spreadsheet takes a cell that starts with one of these for a formula.
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
const MONTHS: &str = "january february march april may june july august september october november december";
/// Letters that can follow a digit in a number or a time, as in `1e5` and `9pm`.
const UNITS: [&str; 6] = ["e", "a", "p", "am", "pm", "t"];
/// Excel shows a longer whole number as a power of ten.
const MOST_DIGITS: usize = 11;

/// A stranger's text as a cell. A tab, which does not show, keeps it from being read as a value.
pub fn cell(text: &str) -> String {
    if text.trim_start().starts_with(FORMULA_SIGNS) {
        format!("'{text}")
    } else if would_be_converted(&text.trim().to_lowercase()) {
        format!("\t{text}")
    } else {
        text.into()
    }
}

/// Whether it could be read as a number, a date, a time or a truth value, and then shown otherwise.
fn would_be_converted(text: &str) -> bool {
    if text.len() <= MOST_DIGITS && text.parse::<u64>().is_ok_and(|number| number.to_string() == text) {
        return false;
    }
    if matches!(text, "true" | "false") || text.starts_with('#') {
        return true;
    }
    let is_month = |word: &str| word.len() >= 3 && MONTHS.split(' ').any(|month| month.starts_with(word));
    let is_unit = |word: &str| UNITS.contains(&word) && !text.starts_with(word);
    let mut words = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    text.contains(char::is_numeric) && words.all(|word| is_month(word) || is_unit(word))
}

#[cfg(test)]
mod tests {
    use super::cell;

    #[test]
    fn only_what_would_be_converted_is_marked() {
        for name in
            ["007", "1.10", "1e5", "3-4", "Mar1", "SEPT2", "9pm", "50%", "(5)", "True", "202410012345"]
        {
            assert_eq!(cell(name), format!("\t{name}"));
        }
        for name in ["7", "2024", "bot2", "p1", "greedy#2", "May", "2024/a.rhai", "மீனா", ""] {
            assert_eq!(cell(name), name);
        }
    }
}
