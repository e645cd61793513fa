//! Problems in each language.
//!
//! A problem's English stands in the code that raises it. Other languages have a file such as
//! `locales/ta-problems.ftl`, in which a message of the kind `unknown-key` is `problem-unknown-key`.

use thayam_core::message::{Message, MessageArgument};
use thayam_core::problem::Problem;

use crate::language::{Argument, Language};

impl Language {
    /// All of a problem: its place, its cause, the line at fault and the ways out.
    pub fn problem(self, problem: &Problem) -> String {
        problem.text_in(&|message| self.translate(message))
    }

    /// The same without the line at fault, for a reader who has the file in view.
    pub fn problem_without_excerpt(self, problem: &Problem) -> String {
        let mut lines = vec![self.headline(problem)];
        lines.extend(problem.notes_in(&|message| self.translate(message)));
        lines.join("\n")
    }

    /// Its place and its cause, on one line.
    pub fn headline(self, problem: &Problem) -> String {
        problem.headline_in(&|message| self.translate(message))
    }

    /// What went wrong, without the place or the ways out.
    pub fn cause(self, problem: &Problem) -> String {
        self.translate(problem.message())
    }

    /// One part of a problem. What a language lacks is said in English.
    pub fn translate(self, message: &Message) -> String {
        let mut arguments = Vec::new();
        for (name, argument) in message.arguments() {
            let text = match argument {
                MessageArgument::Text(text) => text.clone(),
                MessageArgument::Message(inner) => self.translate(inner),
            };
            arguments.push((*name, Argument::Text(text)));
        }
        let id = format!("problem-{}", message.kind());
        let translated = self.message(&id, &arguments);
        // A message that no file has comes back as its id.
        if translated == id { message.english() } else { translated }
    }
}

#[cfg(test)]
mod tests;
