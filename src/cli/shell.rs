//! Commands as text: splitting one into words, and quoting a word for one.

use thayam_core::text::printable;

/// PowerShell takes curly quotes for straight ones.
const SINGLE_QUOTES: [char; 5] = ['\'', '‘', '’', '‚', '‛'];
/// Between double quotes, either `cmd` or PowerShell acts on these.
const ACTIVE_IN_DOUBLE_QUOTES: [char; 8] = ['"', '“', '”', '„', '$', '`', '%', '!'];

#[derive(Clone, Copy)]
pub enum Shell {
    Posix,
    Windows,
}

impl Shell {
    pub const NATIVE: Self = if cfg!(windows) { Self::Windows } else { Self::Posix };

    /// It is `None` if a POSIX quote is not closed. Windows closes one at the end of the command.
    pub fn split(self, command: &str) -> Option<Vec<String>> {
        match self {
            Self::Posix => shlex::split(command),
            Self::Windows => Some(winsplit::split(command)),
        }
    }

    /// The text as one word of a command.
    pub fn quote(self, text: &str) -> String {
        let text = printable(text);
        match self {
            Self::Posix => shlex::try_quote(&text).map(String::from).unwrap_or_default(),
            Self::Windows => quote_for_windows(&text),
        }
    }
}

/// Quotes for both `cmd` and PowerShell where that can be done, and otherwise for PowerShell.
fn quote_for_windows(text: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || r"\/._-:=+".contains(c);
    if !text.is_empty() && text.chars().all(is_plain) {
        return text.into();
    }
    if !text.contains(ACTIVE_IN_DOUBLE_QUOTES) {
        // Backslashes before the closing quote would escape it, unless they are doubled.
        let last_backslashes = &text[text.trim_end_matches('\\').len()..];
        return format!("\"{text}{last_backslashes}\"");
    }
    let mut word = String::from('\'');
    for c in text.chars() {
        if SINGLE_QUOTES.contains(&c) {
            word.push(c);
        }
        word.push(c);
    }
    word + "'"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_windows_path_keeps_its_backslashes() {
        let words = Shell::Windows.split(r#""C:\Program Files\py.exe" bots\bot.py \\host\share"#).unwrap();
        assert_eq!(words, [r"C:\Program Files\py.exe", r"bots\bot.py", r"\\host\share"]);
        assert_eq!(Shell::Windows.quote(r"bots\mine.rhai"), r"bots\mine.rhai");
    }

    #[test]
    fn a_quoted_word_is_read_back_whole() {
        for shell in [Shell::Posix, Shell::Windows] {
            for word in [r"bots\bot.py", r"my class\", "Amma's bot.rhai", "a&b", "1,4,2", "மீனா.rhai"]
            {
                assert_eq!(shell.split(&shell.quote(word)).unwrap(), [word]);
            }
        }
    }

    #[test]
    fn powershell_is_given_nothing_to_expand() {
        assert_eq!(Shell::Windows.quote("$(calc)'.rhai"), "'$(calc)''.rhai'");
    }
}
