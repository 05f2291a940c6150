//! Times the operations that search or scan, beside a lookup in a warm `HashMap`.

#[path = "../oracle/mod.rs"]
mod oracle;

use std::collections::HashMap;
use std::{hint::black_box, time::Instant};

use eight_queens::{SOLUTIONS, Solution};
use fastrand::Rng;

const CALL_COUNT: usize = 20_000;
const ROUND_COUNT: usize = 201;

/// Random arguments for one call.
struct Arguments {
    digits: &'static str,
    invalid_digits: String,
    columns: [u8; 8],
    bitboard: u64,
}

impl Arguments {
    fn generate_random(rng: &mut Rng) -> Self {
        let index = rng.usize(..92);
        let (digits, columns) = (oracle::DIGITS[index].as_str(), oracle::BOARDS[index]);
        let solution = Solution::ALL[index];
        assert_eq!((digits.parse().ok(), solution.columns()), (Some(solution), columns));
        let invalid_digits = format!("{}{}", &digits[..7], &digits[..1]);
        Self { digits, invalid_digits, columns, bitboard: solution.bitboard() }
    }
}

/// Runs one round, and returns the mean time per call in nanoseconds.
type Timer<'a> = Box<dyn FnMut(&[Arguments]) -> f64 + 'a>;

fn create_timer<'a, T>(mut operation: impl FnMut(&Arguments) -> T + 'a) -> Timer<'a> {
    Box::new(move |inputs| {
        let start = Instant::now();
        for _ in 0..CALL_COUNT / inputs.len() {
            for arguments in black_box(inputs) {
                black_box(operation(arguments));
            }
        }
        start.elapsed().as_secs_f64() * 1e9 / CALL_COUNT as f64
    })
}

fn main() {
    let map: HashMap<&str, u8> = SOLUTIONS.into_iter().zip(1..).collect();
    let mut operations = [
        ("`HashMap<&str, u8>::get`", create_timer(|input| map.get(input.digits).copied())),
        ("`str::parse`, a solution", create_timer(|input| input.digits.parse::<Solution>())),
        (
            "`str::parse`, an invalid board",
            create_timer(|input| input.invalid_digits.parse::<Solution>()),
        ),
        ("`Solution::from_columns`", create_timer(|input| Solution::from_columns(input.columns))),
        (
            "`Solution::from_bitboard`",
            create_timer(|input| Solution::from_bitboard(input.bitboard)),
        ),
    ];

    let mut rng = Rng::with_seed(92);
    let arguments: Vec<_> = (0..1000).map(|_| Arguments::generate_random(&mut rng)).collect();
    let rounds: Vec<_> = (0..ROUND_COUNT)
        .map(|_| operations.each_mut().map(|(_, timer)| timer(&arguments)))
        .collect();
    let compute_median = |index: usize| {
        let mut times: Vec<f64> = rounds.iter().map(|round| round[index]).collect();
        *times.select_nth_unstable_by(ROUND_COUNT / 2, f64::total_cmp).1
    };

    println!("| Operation | ns | Against the `HashMap` |\n|---|--:|--:|");
    for (index, (name, _)) in operations.iter().enumerate() {
        println!(
            "| {name} | {:.1} | {:.2} |",
            compute_median(index),
            compute_median(index) / compute_median(0)
        );
    }
    println!();
}
