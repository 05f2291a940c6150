//! The SIMD path: parses 64-byte blocks of one- and two-digit solution numbers.
//!
//! This path reports no errors. The tokenizer parses any block with other content.

use std::iter::zip;

use eight_queens::SOLUTIONS;
use fearless_simd::{Level, dispatch, prelude::*, u8x16, u8x32, u8x64};

use super::tokenizer::Tokenizer;

pub const BLOCK_SIZE: usize = 64;

/// The maximum number of tokens that can end in one block.
const SLOTS_PER_BLOCK: usize = BLOCK_SIZE / 2;

/// The common separators, indexed by their low nibble. A padding byte never matches its index.
const SEPARATOR_TABLE: [u8; 16] = *b" _\"____'_\t\n;,\r_ ";

/// The lane value for any byte that is not a digit.
const NON_DIGIT: u8 = 10;

/// Maps a digit to ten times its value, and `NON_DIGIT` to 0.
const TENS_TABLE: [u8; 16] = [0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 0, 0, 0, 0, 0, 0];

/// Parses numbers from `tokenizer` into the start of `output`, and returns how many.
///
/// The result is less than `remaining_count`, so the tokenizer always parses the last query.
pub fn parse_numbers(
    tokenizer: &mut Tokenizer<'_>,
    remaining_count: u64,
    output: &mut [u8],
) -> usize {
    // For judge-sized input, CPU feature detection takes longer than the tokenizer.
    if remaining_count <= SLOTS_PER_BLOCK as u64 {
        return 0;
    }
    parse_numbers_at_level(Level::new(), tokenizer, remaining_count, output)
}

pub fn parse_numbers_at_level(
    level: Level,
    tokenizer: &mut Tokenizer<'_>,
    remaining_count: u64,
    output: &mut [u8],
) -> usize {
    // Scalar emulation of vectors is slower than the tokenizer.
    if level.is_fallback() {
        return 0;
    }
    dispatch!(level, simd => parse_and_compact_blocks(simd, tokenizer, remaining_count, output))
}

/// Inlining compiles this once for each instruction set that `dispatch!` can select.
#[inline(always)]
fn parse_and_compact_blocks<S: Simd>(
    simd: S,
    tokenizer: &mut Tokenizer<'_>,
    remaining_count: u64,
    output: &mut [u8],
) -> usize {
    // Two loops have shorter dependency chains than one, which allows more parallel execution.
    let block_count = parse_blocks(simd, tokenizer, remaining_count, output.as_chunks_mut().0);
    let mut number_count = 0;
    for block_index in 0..block_count {
        let slots =
            u8x32::from_slice(simd, &output[block_index * SLOTS_PER_BLOCK..][..SLOTS_PER_BLOCK]);
        let is_occupied = !slots.simd_eq(0);
        slots.compress(is_occupied).store_slice(&mut output[number_count..][..SLOTS_PER_BLOCK]);
        number_count += is_occupied.to_bitmask().count_ones() as usize;
    }
    number_count
}

/// Converts blocks to slots, each a solution number or 0, and returns the number of blocks.
#[inline(always)]
fn parse_blocks<S: Simd>(
    simd: S,
    tokenizer: &mut Tokenizer<'_>,
    mut remaining_count: u64,
    output: &mut [[u8; SLOTS_PER_BLOCK]],
) -> usize {
    let separator_table = u8x64::block_splat(u8x16::load_array(simd, SEPARATOR_TABLE));
    let tens_table = u8x64::block_splat(u8x16::load_array(simd, TENS_TABLE));
    let mut block_count = 0;
    let mut line_number = tokenizer.line_number;
    let mut previous_digits = u8x64::splat(simd, NON_DIGIT);

    for (block, output) in zip(tokenizer.rest.as_chunks::<BLOCK_SIZE>().0, output) {
        let bytes = u8x64::load_array_ref(simd, block);
        let is_separator = separator_table.swizzle_dyn_within_blocks(bytes & 0xF).simd_eq(bytes);

        // A number is parsed in the lane of the separator after it, from the two previous bytes.
        let digits = (bytes - b'0').min(NON_DIGIT);
        let ones = previous_digits.slide::<{ BLOCK_SIZE - 1 }>(digits);
        let tens = previous_digits.slide::<{ BLOCK_SIZE - 2 }>(digits);
        let is_token_end = is_separator & !ones.simd_eq(NON_DIGIT);
        let token_count = is_token_end.to_bitmask().count_ones();

        let is_third_digit = !tens.max(ones).max(digits).simd_eq(NON_DIGIT);
        let is_supported = (is_separator | !digits.simd_eq(NON_DIGIT)) & !is_third_digit;
        if !is_supported.all_true() || u64::from(token_count) >= remaining_count {
            break;
        }

        // Tokens never end in adjacent lanes, so pairwise addition halves the vector losslessly.
        let values = tens_table.swizzle_dyn_within_blocks(tens) + ones;
        let values = is_token_end.select(values, u8x64::splat(simd, 0));
        let (low_half, high_half) = values.pairwise_widening_add().split();
        let slots: u8x32<S> = low_half.relaxed_narrow(high_half);
        let is_in_range = (slots - 1).simd_lt(SOLUTIONS.len() as u8);
        if is_in_range.to_bitmask().count_ones() != token_count {
            break;
        }

        slots.store_array(output);
        block_count += 1;
        remaining_count -= u64::from(token_count);
        line_number += u64::from(bytes.simd_eq(b'\n').to_bitmask().count_ones());
        previous_digits = digits;
    }

    // Digits at the end of the last block are an incomplete token, which stays unconsumed.
    let incomplete_length = previous_digits.simd_eq(NON_DIGIT).to_bitmask().leading_zeros();
    tokenizer.rest = &tokenizer.rest[block_count * BLOCK_SIZE - incomplete_length as usize..];
    tokenizer.line_number = line_number;
    block_count
}
