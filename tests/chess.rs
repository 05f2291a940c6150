//! Squares, attacks and bitboards agree with cozy-chess.

mod oracle;

use cozy_chess::{BitBoard, File, Rank, get_bishop_rays, get_rook_rays};
use eight_queens::{Solution, Square};
use itertools::{Itertools, iproduct};
use oracle::BOARDS;

fn create_cozy_square(row: u8, column: u8) -> cozy_chess::Square {
    cozy_chess::Square::new(File::index(usize::from(column) - 1), Rank::index(8 - usize::from(row)))
}

fn to_cozy_square(square: Square) -> cozy_chess::Square {
    create_cozy_square(square.row(), square.column())
}

#[test]
fn bit_equals_the_cozy_chess_square_index() {
    for bit in 0..=u8::MAX {
        let square = Square::from_bit(bit);
        assert_eq!(square.map(to_cozy_square), cozy_chess::Square::try_index(bit.into()));
        assert!(square.is_none_or(|square| square.bit() == bit));
    }
}

#[test]
fn from_algebraic_accepts_only_valid_square_names() {
    for (file, rank) in iproduct!('\0'..='\u{FF}', '\0'..='\u{FF}') {
        let name = format!("{file}{rank}");
        let expected = name.to_ascii_lowercase().parse().ok();
        assert_eq!(Square::from_algebraic(&name).map(to_cozy_square), expected, "{name:?}");
    }
    for name in ["", "e", "é", "e77", " e7", "e7\n"] {
        assert_eq!(Square::from_algebraic(name), None, "{name:?}");
    }
}

#[test]
fn algebraic_returns_the_square_name() {
    assert_eq!(
        Square::ALL.map(Square::algebraic),
        Square::ALL.map(|square| to_cozy_square(square).to_string())
    );
}

#[test]
fn queen_attacks_equal_rook_and_bishop_rays() {
    for (queen, other) in iproduct!(Square::ALL, Square::ALL) {
        let attacked =
            get_rook_rays(to_cozy_square(queen)) | get_bishop_rays(to_cozy_square(queen));
        assert_eq!(queen.attacks(other), attacked.has(to_cozy_square(other)), "{queen} {other}");
    }
}

#[test]
fn squares_and_bitboard_contain_exactly_the_queens() {
    for (solution, board) in Solution::ALL.into_iter().zip_eq(BOARDS.iter()) {
        let queens =
            (1..).zip(board).map(|(row, &column)| create_cozy_square(row, column)).collect_vec();
        assert_eq!(solution.squares().map(to_cozy_square)[..], queens);

        let BitBoard(bits) =
            queens.iter().fold(BitBoard::EMPTY, |bitboard, queen| bitboard | queen.bitboard());
        assert_eq!(solution.bitboard(), bits);
        assert_eq!(Solution::from_bitboard(bits), Some(solution));
        // Toggling one or two bits removes, adds or moves a queen.
        for (first, second) in iproduct!(0..64, 0..64) {
            assert_eq!(Solution::from_bitboard(bits ^ (1 << first | 1 << second)), None);
        }
    }
    assert_eq!([0, u64::MAX].map(Solution::from_bitboard), [None; 2]);
}
