//! Seeded property tests: the parser agrees with a model, and the SIMD path with the tokenizer.

use std::io::{self, Cursor, Read, Write};

use bstr::ByteSlice;
use fastrand::Rng;
use fearless_simd::Level;

use super::error::{Expected, QueryError};
use super::tokenizer::{CALL_COUNT, QueryToken, Tokenizer};
use super::{QueryParser, simd};
use crate::io::{Input, InputKind, InputSource};

const COMMON_SEPARATORS: [&str; 10] =
    ["\n", "\n", "\r\n", " ", "\t", ", ", ";", "   \n\n", "\"\r\n\"", "', '"];
const RARE_SEPARATORS: &str = "\x0B\x0C\u{85}\u{A0}\u{2028}\u{3000}，；、()[]{}|\x1A";
const INVALID_TOKENS: &[u8] =
    b"0 00 93 99 100 101 257 18446744073709551617 -1 1.5 4x + ++1 1+ / : \
    _ \0 \x1B[2J \x1C \xFF \xE3\x80 1\xEF\xBC \xEF\xBC\x9A 1\xEF\xBB\xBF \xF0\x9F\x91\x91 \xD9\xA3";

/// Applies the rules of the manual to the whole input at once.
fn parse_with_model(
    input: &[u8],
    kind: InputKind,
    numbers: &mut Vec<u8>,
) -> Result<(), QueryError> {
    let is_separator = |c: char| c.is_whitespace() || ",;，；、\"'()[]{}|\x1A".contains(c);
    let mut tokens = (1..)
        .zip(input.split_str("\n"))
        .flat_map(|(line, text)| text.fields_with(is_separator).map(move |token| (line, token)));
    let parse_value = |token: &[u8]| {
        let text = token.to_str().ok().filter(|text| text.len() <= 64)?;
        let find_digit = |c| "0123456789０１２３４５６７８９".chars().position(|digit| digit == c);
        let digits = text.trim_prefix('+').chars().map(|c| Some(find_digit(c)? as u128 % 10));
        let digits = digits.collect::<Option<Vec<_>>>()?;
        digits.into_iter().reduce(|value, digit| (value * 10 + digit).min(1 << 64))
    };
    let reject_token = |(line_number, text), expected| {
        QueryError::from_token(&QueryToken { text, value: Ok(0), line_number }, expected)
    };

    let Some(mut token) = tokens.next() else { return Ok(()) };
    let count_line_number = token.0;
    let count = parse_value(token.1).ok_or(reject_token(token, Expected::Count))?;
    let count = u64::try_from(count).map_err(|_| reject_token(token, Expected::CountInRange))?;
    for found_count in 0..count {
        let error =
            QueryError::TooFewQueries { count_line_number, expected_count: count, found_count };
        token = tokens.next().ok_or(error)?;
        let number = parse_value(token.1).filter(|number| (1..=92).contains(number));
        numbers.push(number.ok_or(reject_token(token, Expected::SolutionNumber))? as u8);
    }
    match tokens.next() {
        Some(extra) if kind == InputKind::Stream || extra.0 == token.0 => {
            Err(reject_token(extra, Expected::EndOfInput { query_count: count }))
        }
        _ => Ok(()),
    }
}

/// Returns the concatenated batches, and the error message if there is one.
fn parse_all(reader: impl Read + 'static, kind: InputKind) -> (Vec<u8>, Option<String>) {
    let mut parser = QueryParser::new(Input::from_reader(reader, &InputSource::Stdin, kind));
    let mut numbers = Vec::new();
    while let Some(batch) = parser.read_batch().unwrap() {
        numbers.extend(batch);
    }
    (numbers, parser.finish_input().err().map(|error| error.to_string()))
}

/// Formats `value`. With probability 1/`rarity`, adds a sign, zero padding or full-width digits.
fn format_number(rng: &mut Rng, value: usize, rarity: u32) -> String {
    if rng.u32(..rarity) > 0 {
        return value.to_string();
    }
    let width = if rng.u32(..100) == 0 { rng.usize(19..67) } else { rng.usize(..4) };
    let is_full_width = rng.bool();
    let convert_digit = |digit| match is_full_width && rng.u8(..4) > 0 {
        true => char::from_u32(u32::from(digit) + 0xFEE0).unwrap(),
        false => digit,
    };
    let digits: String = format!("{value:0width$}").chars().map(convert_digit).collect();
    if rng.bool() { format!("+{digits}") } else { digits }
}

/// Generates query input that is valid with a probability of about 1/2.
fn generate_input(rng: &mut Rng) -> Vec<u8> {
    let rarity = rng.choice([1, 10, 200, u32::MAX]).unwrap();
    let query_count = rng.choice([4, 400, 400]).map(|max| rng.usize(..max)).unwrap();
    let declared_count = if rng.u8(..5) == 0 { rng.usize(..query_count + 5) } else { query_count };
    let max_number = rng.choice([9, 92, 92]).unwrap();
    let mut tokens = vec![format_number(rng, declared_count, rarity).into_bytes()];
    for _ in 0..query_count {
        let number = rng.usize(1..=max_number);
        tokens.push(format_number(rng, number, rarity).into_bytes());
    }
    if rng.u8(..3) == 0 {
        let invalid = rng.choice(INVALID_TOKENS.split_str(" ").collect::<Vec<_>>()).unwrap();
        tokens[rng.usize(..=query_count)] = invalid.to_vec();
    }
    let separators = &COMMON_SEPARATORS[..rng.usize(1..=COMMON_SEPARATORS.len())];
    let mut input = b" ".repeat(rng.usize(..3));
    for token in tokens {
        input.extend(token);
        match rng.u32(..rarity) {
            0 => input.extend(
                rng.choice(Vec::from_iter(RARE_SEPARATORS.chars())).unwrap().to_string().bytes(),
            ),
            _ => input.extend(rng.choice(separators).unwrap().bytes()),
        }
    }
    input.truncate(input.len() - rng.usize(..2));
    input
}

/// Encodes `input` in a random supported encoding.
fn encode_input(rng: &mut Rng, input: &[u8]) -> Vec<u8> {
    let encode_utf16 = |text: &str, to_bytes: fn(u16) -> [u8; 2]| {
        format!("\u{FEFF}{text}").encode_utf16().flat_map(to_bytes).collect()
    };
    match (rng.u8(..6), input.to_str()) {
        (0, Ok(text)) => encode_utf16(text, u16::to_le_bytes),
        (1, Ok(text)) => encode_utf16(text, u16::to_be_bytes),
        (2, _) => ["\u{FEFF}".as_bytes(), input].concat(),
        _ => input.to_vec(),
    }
}

/// Returns the bytes of `cursor` in reads of random length.
struct ShortReader {
    cursor: Cursor<Vec<u8>>,
    max_length: usize,
    rng: Rng,
}

impl Read for ShortReader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.rng.usize(1..=self.max_length).min(buffer.len());
        self.cursor.read(&mut buffer[..length])
    }
}

#[test]
fn parser_matches_the_model_for_any_chunk_boundaries() {
    let mut error_count = 0;
    for seed in 0..3000 {
        let mut rng = Rng::with_seed(seed);
        let input = generate_input(&mut rng);
        let (kind, encoded) = match rng.u8(..4) {
            0 => (InputKind::Terminal, input.clone()),
            _ => (InputKind::Stream, encode_input(&mut rng, &input)),
        };
        let max_length = rng.choice([1, 7, 300, 100_000]).unwrap();
        let actual = parse_all(ShortReader { cursor: Cursor::new(encoded), max_length, rng }, kind);

        let mut numbers = Vec::new();
        let message = parse_with_model(&input, kind, &mut numbers).err().map(|e| e.to_string());
        error_count += usize::from(message.is_some());
        assert_eq!(actual, (numbers, message), "seed {seed}: {:?}", input.as_bstr());
    }
    assert!((1000..2000).contains(&error_count), "{error_count} of 3000 inputs are invalid");
}

/// Returns every SIMD level that this CPU supports.
fn detect_simd_levels() -> Vec<Level> {
    let highest_level = Level::new();
    let levels = cfg_select! {
        any(target_arch = "x86", target_arch = "x86_64") => [
            highest_level.as_sse2().map(Level::Sse2),
            highest_level.as_sse4_2().map(Level::Sse4_2),
            highest_level.as_avx2().map(Level::Avx2),
            highest_level.as_avx512().map(Level::Avx512),
        ],
        _ => [Some(highest_level).filter(|level| !level.is_fallback())],
    };
    levels.into_iter().flatten().collect()
}

/// Like `detect_simd_levels`, but reports that `test_name` is skipped if there are none.
fn require_simd_levels(test_name: &str) -> Vec<Level> {
    let levels = detect_simd_levels();
    if levels.is_empty() {
        // The test harness captures `eprintln!`, but not a direct write.
        writeln!(io::stderr(), "skipped {test_name}: this target has no SIMD level").unwrap();
    }
    levels
}

fn create_tokenizer(input: &[u8]) -> Tokenizer<'_> {
    Tokenizer { rest: input, line_number: 1, is_last_chunk: true }
}

/// Asserts that the SIMD path agrees with the tokenizer, and returns the unconsumed byte count.
fn assert_simd_matches_tokenizer(level: Level, input: &[u8]) -> usize {
    let [mut vector, mut scalar] = [input; 2].map(create_tokenizer);
    let mut numbers = vec![0; input.len()];
    let parsed_count = simd::parse_numbers_at_level(level, &mut vector, u64::MAX, &mut numbers);
    let unconsumed_length = vector.rest.len();
    for &number in &numbers[..parsed_count] {
        assert!((1..=92).contains(&number), "{:?}", input.as_bstr());
        assert_eq!(Ok(number.into()), scalar.next().unwrap().value, "{:?}", input.as_bstr());
    }
    let [actual, expected] = [vector.next(), scalar.next()]
        .map(|token| token.map(|token| (token.line_number, token.text)));
    assert_eq!(actual, expected, "{:?}", input.as_bstr());
    unconsumed_length
}

/// Generates queries that the SIMD path supports, without a count.
fn generate_common_queries(rng: &mut Rng, query_count: usize) -> Vec<u8> {
    let generate_query =
        |_| format!("{}{}", rng.u8(1..=92), rng.choice(COMMON_SEPARATORS).unwrap());
    (0..query_count).map(generate_query).collect::<String>().into_bytes()
}

#[test]
fn simd_path_consumes_every_supported_block() {
    let levels = require_simd_levels("simd_path_consumes_every_supported_block");
    for (level, seed) in itertools::iproduct!(levels, 0..200) {
        let input = generate_common_queries(&mut Rng::with_seed(seed), 300);
        let unconsumed_length = assert_simd_matches_tokenizer(level, &input);
        assert!(unconsumed_length <= input.len() % simd::BLOCK_SIZE + 2, "seed {seed}");
    }
}

#[test]
fn simd_path_handles_any_byte_in_any_lane() {
    let levels = require_simd_levels("simd_path_handles_any_byte_in_any_lane");
    let mut rng = Rng::with_seed(0);
    for (byte, index) in itertools::iproduct!(0..=u8::MAX, 0..simd::BLOCK_SIZE + 3) {
        let mut input = generate_common_queries(&mut rng, 50);
        input[index] = byte;
        for &level in &levels {
            assert_simd_matches_tokenizer(level, &input);
        }
    }
}

#[test]
fn simd_path_is_skipped_at_the_fallback_level() {
    let input = generate_common_queries(&mut Rng::with_seed(0), 300);
    let mut tokenizer = create_tokenizer(&input);
    let parsed_count =
        simd::parse_numbers_at_level(Level::fallback(), &mut tokenizer, 300, &mut [0; 1000]);
    assert_eq!((parsed_count, tokenizer.rest), (0, &input[..]));
}

#[test]
fn parser_uses_the_simd_path_and_resumes_it_after_an_unsupported_token() {
    let segment = generate_common_queries(&mut Rng::with_seed(0), 5000);
    for segment_count in [1, 20] {
        let query_count = segment_count * 5001 - 1;
        let queries = vec![&segment[..]; segment_count].join(&b"007 "[..]);
        let input = Cursor::new([format!("{query_count} ").into_bytes(), queries].concat());
        CALL_COUNT.set(0);
        let (numbers, message) = parse_all(input, InputKind::Stream);
        assert_eq!((numbers.len(), message), (query_count, None));
        let call_count = CALL_COUNT.get();
        let has_simd = !detect_simd_levels().is_empty();
        assert_eq!(call_count < query_count / 50, has_simd, "{call_count} tokenizer calls");
    }
}
