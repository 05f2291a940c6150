//! Benchmarks the binary as a whole process, against two baselines and optional external programs.

mod baselines;
mod measure;
#[path = "../../oracle/mod.rs"]
mod oracle;
mod programs;
mod workload;

use std::{env, io};

use itertools::Itertools;
use tempfile::NamedTempFile;

use measure::{Program, Sink, measure_medians};
use programs::{ExternalPrograms, create_io_baseline, create_subject, create_unchecked_baseline};
use workload::{Formatter, Workload, format_query, get_path, write_temp_file};

/// The name and formatter of each notation, and the mawk code that prints `n[digits]` for a board.
const NOTATIONS: [(&str, Formatter, &str); 3] = [
    ("digits", workload::format_digits, "{print n[$0]}"),
    ("lists", workload::format_list, r#"{gsub(/[^0-9]/,"");print n[$0]}"#),
    (
        "grids",
        workload::format_grid,
        r#"NF{for(i=1;i<=NF;i++)if($i=="Q")s=s i;if(++r%8==0){print n[s];s=""}}"#,
    ),
];

fn main() -> io::Result<()> {
    let arguments = env::args().skip(1).filter(|argument| argument != "--bench").collect_vec();
    match arguments.iter().map(String::as_str).collect_vec()[..] {
        ["unchecked"] => baselines::answer_unchecked(),
        ["io_alone", output_length] => baselines::perform_io_alone(output_length.parse().unwrap()),
        _ => run_benchmarks(&ExternalPrograms::from_arguments(&arguments)),
    }
}

fn run_benchmarks(external: &ExternalPrograms) -> io::Result<()> {
    let output_file = NamedTempFile::new_in("/dev/shm").or_else(|_| NamedTempFile::new())?;
    let file_sink = Sink::File(output_file.path());
    println!("| Workload | ms | Ratios |\n|---|--:|---|");
    benchmark_queries(external, file_sink);
    benchmark_grading(external);
    benchmark_boards(external, file_sink);
    benchmark_small_inputs(external);

    println!();
    let queries = Workload::generate_queries(10_000_000, format_query);
    print_peak_memory("10⁷ queries", &queries);
    print_peak_memory("10⁸ queries", &Workload::generate_queries(100_000_000, format_query));
    print_peak_memory("10⁷ answers", &Workload::from_answers(&queries, "\r\n"));
    print_peak_memory(
        "10⁷ boards",
        &Workload::generate_boards(10_000_000, workload::format_digits),
    );
    Ok(())
}

fn benchmark_queries(external: &ExternalPrograms, file_sink: Sink<'_>) {
    let unchecked = Some(create_unchecked_baseline());
    let reference = external.find_program("reference_query", &[]);

    let workload = Workload::generate_queries(10_000_000, format_query);
    let baselines = [unchecked.clone(), Some(create_io_baseline(&workload))];
    print_row("10⁷ queries, into a pipe", &workload, Sink::Pipe, &baselines);
    print_row("10⁷ queries, into a file", &workload, file_sink, &baselines);
    let peers = [unchecked, reference];
    print_row("10⁷ queries", &workload, Sink::Null, &peers);

    let workload = Workload::generate_queries(10_000_000, |number| format!("\"{number}\"\r\n"));
    print_row("10⁷ queries, quoted, with CRLF", &workload, Sink::Null, &peers[..1]);
    let workload = Workload::generate_queries(10_000_000, |number| {
        format!("{}{number}\n", ["+", "00"][number % 2])
    });
    print_row("10⁷ queries like `007` or `+8`", &workload, Sink::Null, &peers);
}

fn benchmark_grading(external: &ExternalPrograms) {
    let queries = Workload::generate_queries(10_000_000, format_query);
    let expected_file = write_temp_file(&queries.expected_stdout);
    let diff = external.find_program("diff", &["-b", &get_path(&expected_file), "-"]);
    for (name, newline) in [("LF", "\n"), ("CRLF", "\r\n"), ("a trailing space", " \n")] {
        let workload = Workload::from_answers(&queries, newline);
        let peers = [Some(create_io_baseline(&workload)), diff.clone()];
        let title = format!("`check --queries`, 10⁷ answers with {name}");
        print_row(&title, &workload, Sink::Null, &peers);
    }
}

fn benchmark_boards(external: &ExternalPrograms, file_sink: Sink<'_>) {
    let table_file = write_temp_file(&oracle::DIGITS.join("\n"));
    for (notation, formatter, lookup_code) in NOTATIONS {
        let script = format!(r#"NR==FNR{{n[$0]=NR": "$0;next}}{lookup_code}"#);
        let mawk = external.find_program("mawk", &[&script, &get_path(&table_file), "-"]);
        let workload = Workload::generate_boards(1_000_000, formatter);
        let title = format!("`show`, 10⁶ {notation} of {} bytes, into a file", formatter(1).len());
        print_row(&title, &workload, file_sink, &[Some(create_io_baseline(&workload)), mawk]);
    }
}

fn benchmark_small_inputs(external: &ExternalPrograms) {
    let queries = Workload::generate_queries(25, format_query);
    let peers = [Some(create_io_baseline(&queries)), external.find_program("reference_query", &[])];
    print_row("25 queries", &queries, Sink::Null, &peers);
    if let Some(static_build) = external.find_program("static", &[]) {
        print_row_for_subject(
            static_build,
            "25 queries, static build",
            &queries,
            Sink::Null,
            &peers,
        );
    }

    let list = Workload::new("list", "", (1..=92).map(workload::format_numbered).collect());
    let show = Workload::new("show 17 --format numbered", "", workload::format_numbered(17));
    let verdict = "ok: all 92 solutions, in ascending order\n";
    let check = Workload::new("check", &oracle::DIGITS.join("\n"), verdict.into());
    for (title, workload, peer) in [
        ("`list`", list, external.find_program("reference_list", &[])),
        ("`show`, one argument", show, None),
        ("`check`, 92 boards", check, None),
        ("`check --queries`, 25 answers", Workload::from_answers(&queries, "\n"), None),
    ] {
        print_row(title, &workload, Sink::Null, &[Some(create_io_baseline(&workload)), peer]);
    }
}

fn print_row(title: &str, workload: &Workload, sink: Sink<'_>, peers: &[Option<Program>]) {
    print_row_for_subject(create_subject(workload), title, workload, sink, peers);
}

/// Prints the time of `subject`, and its ratio to each of the `peers` that is available.
fn print_row_for_subject(
    subject: Program,
    title: &str,
    workload: &Workload,
    sink: Sink<'_>,
    peers: &[Option<Program>],
) {
    let programs = [subject].into_iter().chain(peers.iter().flatten().cloned()).collect_vec();
    programs.iter().for_each(|program| program.verify_stdout(workload));
    let times = measure_medians(&programs, workload, sink);
    let mut ratios = programs.iter().zip(&times).skip(1).map(|(peer, time)| match peer.name {
        "io_alone" => format!("{:.2}× the time of `io_alone`", times[0] / time),
        name => format!("{:.2}× the speed of `{name}`", time / times[0]),
    });
    println!("| {title} | {:.2} | {} |", times[0], ratios.join(", "));
}

fn print_peak_memory(title: &str, workload: &Workload) {
    if let Some(peak) = create_subject(workload).measure_peak_memory(workload) {
        println!("Peak memory at {title}: {peak} KiB.");
    }
}
