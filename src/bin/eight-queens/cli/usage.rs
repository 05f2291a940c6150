//! Usage errors.

use std::ffi::{OsStr, OsString};

use clap::error::{ContextKind, ContextValue};
use thiserror::Error;

use super::suggestions::{
    PIPE_QUERIES_SUGGESTION, is_integer_list, list_command_names, suggest_similar_command,
};
use crate::excerpt::Excerpt;

#[derive(Debug, Error)]
pub enum UsageError {
    #[error("{0}")]
    Clap(String),
    #[error("QUERIES and FILE cannot both be stdin; pass a file for one of them")]
    StdinUsedTwice,
    #[error("numbers are not arguments; {PIPE_QUERIES_SUGGESTION}")]
    QueriesAsArguments,
    #[error("unexpected {argument} before the command; start with `eight-queens {command}`")]
    ArgumentBeforeCommand { argument: Excerpt, command: String },
    #[error("unknown command {command}; {suggestion}")]
    UnknownCommand { command: Excerpt, suggestion: String },
    #[error("unexpected option {option} after {file}; see `eight-queens --help`")]
    OptionAfterFile { file: Excerpt, option: Excerpt },
    #[error("expected one file, found {first} and {second}; run once for each")]
    MultipleFiles { first: Excerpt, second: Excerpt },
}

impl UsageError {
    /// Converts `error`, and escapes the arguments that clap would print verbatim.
    pub(super) fn from_clap(mut error: clap::Error) -> Self {
        let escaped_context: Vec<(ContextKind, ContextValue)> =
            error.context().map(|(kind, value)| (kind, escape_context_value(value))).collect();
        for (kind, value) in escaped_context {
            error.insert(kind, value);
        }
        Self::Clap(error.to_string().trim_prefix("error: ").trim_end().to_owned())
    }

    /// Diagnoses the non-empty `extra_arguments` that follow the FILE argument `file`.
    pub(super) fn from_extra_arguments(file: &OsStr, extra_arguments: &[OsString]) -> Self {
        let next_argument = &extra_arguments[0];
        let first = Excerpt::new(file.as_encoded_bytes());
        let second = Excerpt::new(next_argument.as_encoded_bytes());
        if is_integer_list(file) && extra_arguments.iter().all(|extra| is_integer_list(extra)) {
            Self::QueriesAsArguments
        } else if let Some(command) =
            list_command_names().into_iter().find(|name| next_argument == name.as_str())
        {
            Self::ArgumentBeforeCommand { argument: first, command }
        } else if let Some(suggestion) = suggest_similar_command(file) {
            Self::UnknownCommand { command: first, suggestion }
        } else if next_argument.as_encoded_bytes().starts_with(b"-") {
            Self::OptionAfterFile { file: first, option: second }
        } else {
            Self::MultipleFiles { first, second }
        }
    }
}

fn escape_context_value(value: &ContextValue) -> ContextValue {
    match value {
        ContextValue::String(text) => ContextValue::String(escape_text(text)),
        ContextValue::StyledStrs(tips) => ContextValue::StyledStrs(
            tips.iter().map(|tip| escape_text(&tip.to_string()).into()).collect(),
        ),
        _ => value.clone(),
    }
}

/// Escapes `text` as `{:?}` does, except for quotes, which clap's own text contains.
fn escape_text(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        match character {
            '\'' | '"' => escaped.push(character),
            _ => escaped.extend(character.escape_debug()),
        }
    }
    escaped
}
