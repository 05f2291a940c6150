//! Notations, symmetries, squares and sets agree with a model that stores every cell.

mod oracle;

use std::{array, collections::BTreeSet, fmt::Debug, hash::Hash};

use eight_queens::{Fen, ParseSolutionError, Solution, SolutionSet, Square, Symmetry};
use itertools::{Itertools, iproduct};
use oracle::{BOARDS, DIGITS};

type Grid = [[bool; 8]; 8];

fn build_grid(solution: Solution) -> Grid {
    BOARDS[solution.number() - 1].map(|queen| array::from_fn(|x| x + 1 == usize::from(queen)))
}

/// Applies `symmetry` as clockwise 90° rotations followed by an optional reflection.
fn transform_grid(mut grid: Grid, symmetry: Symmetry) -> Grid {
    let (rotation_count, is_mirrored) = match symmetry {
        Symmetry::Identity => (0, false),
        Symmetry::Rotate90 => (1, false),
        Symmetry::Rotate180 => (2, false),
        Symmetry::Rotate270 => (3, false),
        Symmetry::FlipLeftRight => (0, true),
        Symmetry::Transpose => (1, true),
        Symmetry::FlipTopBottom => (2, true),
        Symmetry::AntiTranspose => (3, true),
    };
    for _ in 0..rotation_count {
        grid = array::from_fn(|y| array::from_fn(|x| grid[7 - x][y]));
    }
    if is_mirrored {
        grid.iter_mut().for_each(|row| row.reverse());
    }
    grid
}

#[test]
fn fen_run_length_encodes_empty_squares() {
    let format_rank = |row: &[bool; 8]| {
        let runs = row.iter().dedup_with_count();
        runs.map(|(run, &queen)| if queen { "Q".to_owned() } else { run.to_string() }).join("")
    };
    for solution in Solution::ALL {
        assert_eq!(
            solution.fen().to_string(),
            build_grid(solution).iter().map(format_rank).join("/")
        );
    }
}

#[test]
fn symmetries_match_grid_rotations_and_reflections() {
    assert!(Symmetry::ALL.iter().all_unique());
    for (solution, symmetry) in iproduct!(Solution::ALL, Symmetry::ALL) {
        let expected = transform_grid(build_grid(solution), symmetry);
        assert_eq!(build_grid(solution.transformed(symmetry)), expected, "{symmetry:?}");
    }
}

#[test]
fn fundamental_is_the_lowest_numbered_image() {
    for solution in Solution::ALL {
        let images = Symmetry::ALL.map(|symmetry| transform_grid(build_grid(solution), symmetry));
        let expected = Solution::ALL.into_iter().find(|&other| images.contains(&build_grid(other)));
        assert_eq!(Some(solution.fundamental()), expected);
        assert_eq!(SolutionSet::FUNDAMENTAL.contains(solution), Some(solution) == expected);
    }
    let classes = Solution::ALL.into_iter().counts_by(Solution::fundamental);
    assert_eq!(classes.into_values().counts(), [(8, 11), (4, 1)].into());
}

#[test]
fn square_new_accepts_only_coordinates_from_1_to_8() {
    let squares = iproduct!(0..=u8::MAX, 0..=u8::MAX)
        .filter_map(|(row, column)| Some((Square::new(row, column)?, (row, column))));
    let (squares, coordinates): (Vec<_>, Vec<_>) = squares.unzip();
    assert_eq!(coordinates, iproduct!(1..=8, 1..=8).collect_vec());
    assert_eq!(squares, Square::ALL);
    assert_eq!(Square::ALL.map(|square| (square.row(), square.column()))[..], coordinates);
}

#[test]
fn solution_contains_exactly_the_squares_of_its_queens() {
    for (solution, square) in iproduct!(Solution::ALL, Square::ALL) {
        let [y, x] = [square.row(), square.column()].map(|coordinate| usize::from(coordinate) - 1);
        assert_eq!(solution.contains(square), build_grid(solution)[y][x], "{solution} {square}");
    }
}

#[test]
fn set_filters_match_vec_retain() {
    let has_queen = |solution: &Solution, square: Square| {
        BOARDS[solution.number() - 1][usize::from(square.row()) - 1] == square.column()
    };
    for (occupied, vacant) in iproduct!(Square::ALL, Square::ALL) {
        let mut list = Solution::ALL.to_vec();
        list.retain(|solution| has_queen(solution, occupied) && !has_queen(solution, vacant));
        let set = SolutionSet::ALL.with(occupied).without(vacant);
        assert_eq!(set.into_iter().collect_vec(), list);
        assert_eq!(set.iter().collect_vec(), list);
        assert!(set.into_iter().rev().eq(list.iter().rev().copied()));
        assert_eq!((set.len(), set.into_iter().len()), (list.len(), list.len()));
        assert_eq!((set.is_empty(), set.first()), (list.is_empty(), list.first().copied()));
        assert!(
            Solution::ALL.iter().all(|solution| set.contains(*solution) == list.contains(solution))
        );
        assert_eq!(set, list.into_iter().collect());
    }
}

#[test]
fn uva_750_prints_each_columns_row_in_ascending_order() {
    let format_transposed = |board: &[u8; 8]| {
        (1..=8).map(|column| board.iter().position(|&queen| queen == column).unwrap() + 1).join("")
    };
    for (row, column) in iproduct!(1..=8, 1..=8) {
        let solutions = SolutionSet::ALL.with(Square::new(column, row).unwrap());
        let lines = solutions.into_iter().map(Solution::as_str).collect_vec();

        let expected = BOARDS.iter().filter(|board| board[usize::from(row) - 1] == column);
        assert_eq!(lines, expected.map(format_transposed).sorted().collect_vec());
    }
}

#[test]
fn set_operations_match_btree_set() {
    let mut rng = fastrand::Rng::with_seed(92);
    let mut generate_sets = || {
        let (mut set, mut model) = (SolutionSet::EMPTY, BTreeSet::new());
        for _ in 0..rng.usize(..200) {
            let solution = rng.choice(Solution::ALL).unwrap();
            assert_eq!(set.insert(solution), model.insert(solution));
        }
        (set, model)
    };
    for _ in 0..500 {
        let ((a, model_a), (b, model_b)) = (generate_sets(), generate_sets());
        for (method, operator, expected) in [
            (a.union(b), a | b, &model_a | &model_b),
            (a.intersection(b), a & b, &model_a & &model_b),
            (a.difference(b), a - b, &model_a - &model_b),
            (SolutionSet::ALL.difference(a), !a, &BTreeSet::from(Solution::ALL) - &model_a),
        ] {
            assert_eq!((method, method.len()), (operator, expected.len()));
            assert!(method.into_iter().eq(expected));
        }

        let [mut union, mut intersection, mut difference] = [a; 3];
        union |= b;
        intersection &= b;
        difference -= b;
        assert!(union.iter().eq(&model_a | &model_b));
        assert!(intersection.iter().eq(&model_a & &model_b));
        assert!(difference.iter().eq(&model_a - &model_b));

        // 93 calls include at least one on an empty set.
        let (mut remaining, mut model_remaining) = (a, model_a);
        for _ in 0..=92 {
            assert_eq!(remaining.pop_first(), model_remaining.pop_first());
            assert_eq!(remaining.len(), model_remaining.len());
        }
    }
}

#[test]
fn types_are_small_and_have_the_common_traits() {
    fn get_size<T: Copy + Debug + Eq + Hash + Send + Sync>() -> usize {
        size_of::<T>()
    }
    assert_eq!([get_size::<Solution>(), get_size::<Option<Solution>>(), get_size::<Fen>()], [1; 3]);
    assert_eq!(
        [get_size::<Square>(), get_size::<Symmetry>(), get_size::<SolutionSet>()],
        [1, 1, 16]
    );
    assert!(get_size::<ParseSolutionError>() <= 16);
}

#[test]
fn display_and_debug_formats_support_a_width() {
    let [first, .., last] = Solution::ALL;
    let set = SolutionSet::from_iter([last, first]);
    assert_eq!(format!("{set:?}"), "{Solution(1: 15863724), Solution(92: 84136275)}");
    assert_eq!(format!("{:?}", Square::ALL[12]), "Square(2, 5)");
    assert_eq!(format!("{:>8}", Square::ALL[12]), "  (2, 5)");
    assert_eq!(format!("{first:>10}"), format!("  {}", DIGITS[0]));
    assert_eq!(format!("{:>30}", first.fen()), " Q7/4Q3/7Q/5Q2/2Q5/6Q1/1Q6/3Q4");
}
