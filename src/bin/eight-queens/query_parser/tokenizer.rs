//! Splits query input into tokens. This defines the input syntax; the SIMD path must agree with it.

use crate::lexer::{self, IntegerError, is_separator};

/// In bytes of UTF-8.
pub const MAX_TOKEN_LENGTH: usize = 64;

/// A run of characters that are not separators. One that exceeds the limit is truncated and
/// invalid.
pub struct QueryToken<'a> {
    pub text: &'a [u8],
    pub value: Result<u64, IntegerError>,
    pub line_number: u64,
}

#[cfg(test)]
thread_local! {
    /// Lets a test count the tokens that the SIMD path did not parse.
    pub static CALL_COUNT: std::cell::Cell<usize> = const { std::cell::Cell::new(0) };
}

/// A cursor in one chunk of input.
pub struct Tokenizer<'a> {
    /// The unparsed bytes. After the last token, this is an incomplete token or empty.
    pub rest: &'a [u8],
    /// The number of the line on which `rest` starts.
    pub line_number: u64,
    pub is_last_chunk: bool,
}

impl<'a> Iterator for Tokenizer<'a> {
    type Item = QueryToken<'a>;

    #[inline(always)]
    fn next(&mut self) -> Option<QueryToken<'a>> {
        #[cfg(test)]
        CALL_COUNT.set(CALL_COUNT.get() + 1);
        while let (Some(character), size) = bstr::decode_utf8(self.rest)
            && is_separator(character)
        {
            self.line_number += u64::from(character == '\n');
            self.rest = &self.rest[size..];
        }
        let (mut value, mut length) = lexer::parse_integer_prefix(self.rest);
        let line_number = self.line_number;
        let separator_length = loop {
            if length > MAX_TOKEN_LENGTH {
                value = Err(IntegerError::InvalidSyntax);
                break 0;
            }
            let tail = &self.rest[length..];
            match bstr::decode_utf8(tail) {
                (Some(character), size) if is_separator(character) => {
                    self.line_number += u64::from(character == '\n');
                    break size;
                }
                // The chunk ends here or inside a UTF-8 sequence, so the token may continue.
                (None, size) if size == tail.len() && !self.is_last_chunk => return None,
                (None, 0) => break 0,
                (_, size) => {
                    value = Err(IntegerError::InvalidSyntax);
                    length += size;
                }
            }
        };
        let text = &self.rest[..length];
        self.rest = &self.rest[length + separator_length..];
        (length > 0).then_some(QueryToken { text, value, line_number })
    }
}
