//! Computes the solutions and generates the code that `src/table.rs` includes.

use std::{env, fs, io, path::Path};

/// One ASCII digit per row: the column of that row's queen.
type Digits = [u8; 8];

/// Bitmasks of the squares in the next row that the placed queens attack. Bit 0 is column 1.
#[derive(Clone, Copy, Default)]
struct Attacks {
    down: u8,
    down_left: u8,
    down_right: u8,
}

/// Appends to `solutions` every solution that starts with `digits[..row]`.
fn search_solutions(row: usize, attacks: Attacks, mut digits: Digits, solutions: &mut Vec<Digits>) {
    if row == digits.len() {
        solutions.push(digits);
        return;
    }
    let mut free_columns = !(attacks.down | attacks.down_left | attacks.down_right);
    while free_columns != 0 {
        let queen = free_columns.isolate_lowest_one();
        free_columns ^= queen;
        digits[row] = b'0' + queen.bit_width() as u8;
        let next_attacks = Attacks {
            down: attacks.down | queen,
            down_left: (attacks.down_left | queen) >> 1,
            down_right: (attacks.down_right | queen) << 1,
        };
        search_solutions(row + 1, next_attacks, digits, solutions);
    }
}

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");

    // The search tries the lowest free column first, so its output is already sorted.
    let mut solutions = Vec::new();
    search_solutions(0, Attacks::default(), Digits::default(), &mut solutions);
    assert!(solutions.is_sorted());

    let mut strings = Vec::new();
    let mut numbers = phf_codegen::Map::new();
    for (digits, number) in solutions.iter().zip(1_u8..) {
        strings.push(String::from_utf8_lossy(digits).into_owned());
        // A fixed byte order makes the keys independent of the host and the target.
        numbers.entry(u64::from_le_bytes(*digits), number.to_string());
    }

    let code = format!(
        "pub const SOLUTIONS: [&str; {}] = {strings:?};\n\
         pub(super) static NUMBERS: phf::Map<u64, u8> = {};\n",
        strings.len(),
        numbers.build(),
    );
    let output_directory = env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR");
    fs::write(Path::new(&output_directory).join("table.rs"), code)
}
