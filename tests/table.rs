//! The table equals the brute-force result, and every representation converts back to its solution.

mod oracle;

use eight_queens::{ParseSolutionError, SOLUTIONS, Solution};
use itertools::Itertools;
use oracle::{BOARDS, DIGITS};

#[test]
fn table_equals_brute_force_result() {
    assert_eq!(DIGITS.len(), 92);
    assert_eq!(SOLUTIONS[..], DIGITS[..]);
}

#[test]
fn each_number_maps_to_its_board() {
    for (index, digits) in DIGITS.iter().enumerate() {
        let solution = Solution::new(index + 1).unwrap();
        assert_eq!(solution, Solution::ALL[index]);
        assert_eq!(solution.number(), index + 1);
        assert_eq!(solution.as_str(), digits);
        assert_eq!(&solution.to_string(), digits);
        assert_eq!(solution.columns(), BOARDS[index]);
    }
}

#[test]
fn out_of_range_numbers_are_rejected_without_wrapping() {
    for number in (93..1000).chain([0, 65_537, usize::MAX]) {
        assert_eq!(Solution::new(number), None, "{number}");
    }
}

#[test]
fn each_permutation_parses_to_its_number_or_a_shared_diagonal() {
    for board in (1..=8_u8).permutations(8) {
        let number =
            BOARDS.iter().position(|solution| solution[..] == board).map(|index| index + 1);
        let from_columns = Solution::from_columns(board[..].try_into().unwrap());
        assert_eq!(from_columns.map(Solution::number), number);
        match board.iter().join("").parse::<Solution>() {
            Ok(solution) => assert_eq!(Some(solution.number()), number),
            Err(ParseSolutionError::SharedDiagonal { rows: [upper, lower] }) => {
                let get_column = |row| board[usize::from(row) - 1];
                assert!(upper < lower);
                assert_eq!(get_column(upper).abs_diff(get_column(lower)), lower - upper);
            }
            Err(error) => panic!("{board:?}: {error}"),
        }
    }
}

#[test]
fn changing_any_byte_invalidates_a_solution() {
    for (&board, row, byte) in itertools::iproduct!(BOARDS.iter(), 0..8, 0..=u8::MAX) {
        if byte != board[row] {
            let mut changed_board = board;
            changed_board[row] = byte;
            assert_eq!(Solution::from_columns(changed_board), None, "{changed_board:?}");
            let text =
                String::from_iter(changed_board.map(|byte| char::from(byte.wrapping_add(b'0'))));
            assert!(text.parse::<Solution>().is_err(), "{text:?}");
        }
    }
}

#[test]
fn parse_error_message_states_the_cause() {
    for (text, message) in [
        ("", "expected 8 digits, found a string of length 0"),
        ("1586372", "expected 8 digits, found a string of length 7"),
        ("15863724\n", "expected 8 digits, found a string of length 9"),
        ("158637é", "expected 8 digits, found a string of length 7"),
        ("04752613", "row 1 has '0', but columns range from 1 to 8"),
        ("15963724", "row 3 has '9', but columns range from 1 to 8"),
        ("1586372é", "row 8 has 'é', but columns range from 1 to 8"),
        ("1586372\x1b", r"row 8 has '\u{1b}', but columns range from 1 to 8"),
        ("15863721", "the queens in rows 1 and 8 share a column"),
        ("13572864", "the queens in rows 3 and 6 share a diagonal"),
    ] {
        assert_eq!(text.parse::<Solution>().unwrap_err().to_string(), message);
    }
}
