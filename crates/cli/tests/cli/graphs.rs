//! Routes on a user's own graph, and sequences.

use crate::run::{Ran, json, pipe, run};

/// A square with one diagonal has 12 routes through its four dots.
const KITE: [[usize; 2]; 5] = [[0, 1], [1, 2], [2, 3], [3, 0], [0, 2]];

fn count(text: &str) -> Ran {
    pipe("routes count --json --graph -", text)
}

/// The kite's lines, with `A`, `B` and `N` in `line` for an edge's two names and its number.
fn kite(head: &str, line: &str, names: [&str; 4]) -> String {
    let fill = |(n, [a, b]): (usize, [usize; 2])| {
        let part = |c| match c {
            'A' => names[a].to_owned(),
            'B' => names[b].to_owned(),
            'N' => n.to_string(),
            c => c.to_string(),
        };
        line.chars().map(part).collect::<String>() + "\n"
    };
    head.to_owned() + &KITE.into_iter().enumerate().map(fill).collect::<String>()
}

#[test]
fn edge_lists_are_read_as_programs_and_people_write_them() {
    let (numbers, letters) = (["1", "2", "3", "4"], ["a", "b", "u", "v"]);
    let (tuples, towns) =
        (["(0, 0)", "(0, 1)", "(1, 1)", "(1, 0)"], ["New York", "St Ives", "Ely", "Łódź"]);
    for (head, line, names) in [
        ("", "A B", numbers),
        ("# networkx\n", "A B {}", tuples),
        ("", "A B {'weight': 1.5, 'colour': 'red'}", letters),
        ("", "A,B,{}", tuples),
        ("", "A B 0.5", numbers),
        ("", "  A \u{a0} B # a road\r", letters),
        ("source,target,weight\n", "A,B,2", towns),
        (",source,target\n", "N,A,B", numbers),
        (",0,1\n", "N,A,B", numbers),
        ("\"\",\"from\",\"to\"\n", "\"N\",\"A\",\"B\"", tuples),
        ("\"from\" \"to\"\n", "\"N\" \"A\" \"B\"", towns),
        ("sep=;\n;Roads;;\n;;;\n;Km;City A;City B\n", ";1,5;A;B;;", towns),
        ("Node 1\tNode 2\n", "A\tB", towns),
        ("Von,Nach\n", "A,B", numbers),
        ("u v\n", "A B", numbers),
        ("4 5\n", "A B", numbers),
        ("", "A - B", towns),
        ("", "A-B", letters),
        ("", "(A, B),", numbers),
        ("c a kite\np edge 4 5\n", "e A B", numbers),
        ("p col 4 10\n", "e A B\ne B A", numbers),
        ("p sp 4 10\n", "a A B 7\na B A 7", numbers),
        ("p tw 4 5\n", "A B", numbers),
    ] {
        let text = kite(head, line, names);
        assert_eq!(count(&text).json()["total"], "12", "{text}");
        let mut listed = pipe("routes list --closed --json --graph -", &text).json()["dots"]
            .as_array()
            .unwrap()
            .clone();
        listed.retain(|dot| names.contains(&dot.as_str().unwrap()));
        assert_eq!(listed.len(), 4, "{text}");
    }
}

#[test]
fn what_is_left_out_is_told_and_what_is_unclear_is_refused() {
    let ran = count("a b\nb c\nb a\nc c\n");
    assert_eq!(ran.json()["total"], "2");
    assert!(
        ran.err.contains("counts once: line 3") && ran.err.contains("use it: line 4"),
        "{}",
        ran.err
    );
    assert!(count("a -> b\nb -> c\n").err.contains("both ways"));
    assert!(count("Ely Hull\nhull York\nYork Ely\n").err.contains("two different dots"));
    assert_eq!(count("a e\u{301}\né b\n").json()["total"], "2");
    for (text, total) in [
        ("v1 v3\nv2 v4\nv1 v2\nv3 v4\n", "8"),
        ("from,to\na,b\nfrom,to\nb,c\n", "2"),
        ("\"from\" \"to\"\n\"1\" 7 8\n\"2\" 8 9\n", "2"),
    ] {
        assert_eq!(count(text).json()["total"], total, "{text}");
    }
    assert!(count("a b\nb c\nx y\n").err.contains("in pieces"));
    // A dot with no edge is still a dot.
    assert_eq!(count("p edge 3 1\ne 1 2\n").json()["total"], "0");
    let many: String = (0..1024).map(|dot| format!("{dot} {}\n", dot + 1)).collect();
    for (text, cause) in [
        ("", "no edges"),
        ("source,target\n", "no edges"),
        ("a b\nb\nb c\n", "line 2"),
        ("0 1 3\n1 2\n2 3\n3\n", "line 2"),
        ("New York Boston\nBoston New Haven\n", "quote names"),
        ("Hier,Dort\na,b\nb,c\n", "heading or an edge"),
        ("0,1,1\n1,0,1\n1,1,0\n", "matrix"),
        (",a,b,c\na,0,2,1\nb,2,0,1\nc,1,1,0\n", "matrix"),
        ("a,\"b\nb,c\n", "quote"),
        ("1 2 0,5\n2 3 0,5\n", "alike"),
        ("graph G {\n a -- b\n}\n", "another format"),
        ("p edge 3 3\ne 1 2\ne 2 3\n", "promises 3 edges"),
        ("p edge 3 1\ne 0 2\n", "1 to 3"),
        ("e 1 2\ne 2 3\n", "p edge"),
        ("p edge 99999999999 0\n", "1024 dots"),
        (&many, "1024 dots"),
    ] {
        count(text).assert_refused(cause);
    }
}

#[test]
fn filters_and_output_use_the_names_of_the_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("kite.csv");
    std::fs::write(&path, kite("", "A,B", ["north", "east", "south", "west"])).unwrap();
    let on_kite = |args: &str| run(&format!("routes {args} --graph '{}'", path.display()));
    assert_eq!(on_kite("list --start north").out, "north-east-south-west\nnorth-west-south-east\n");
    assert_eq!(
        on_kite("list --stroke north-south --undirected").out,
        "east-north-south-west\neast-south-north-west\n"
    );
    assert_eq!(
        on_kite("random --start north --no-stroke north,east").out,
        "north-west-south-east\n"
    );
    assert_eq!(
        on_kite("check 'east, west'").out,
        "east-west: invalid: no edge joins east to west\n"
    );
    assert_eq!(on_kite("check north-west-south-east --json").json()["valid"], true);
    assert!(on_kite("count --stroke east-west").err.contains("nothing has that stroke"));
    on_kite("count --start up").assert_refused("no dot `up`");
    on_kite("count --grid 4").assert_refused("cannot be used with");
    on_kite("count --start north --undirected").assert_refused("tells them apart");
}

#[test]
fn rows_and_columns_wrap() {
    let loops = |wrap: &str| {
        json(&format!("routes count --grid 2x5 --rule orthogonal --closed --wrap {wrap}"))["total"]
            .clone()
    };
    // A pentagonal prism has five loops, and a ring of two dots is a single edge.
    assert_eq!(["rows", "columns", "both"].map(loops), ["5", "1", "5"]);
    assert_eq!(run("routes check --grid 1x4 --wrap rows 3-4-1-2").code, 0);
    run("patterns count --wrap rows").assert_refused("never wraps");
    assert_eq!(
        json("routes count --min 1 --undirected")["total"],
        ((10305 - 9) / 2 + 9).to_string()
    );
}

fn terms(args: &str) -> Vec<String> {
    let ran = run(&format!("routes sequence {args}"));
    assert_eq!(ran.code, 0, "{}", ran.err);
    let term = |(line, n): (&str, u32)| line.strip_prefix(&format!("{n} ")).unwrap().to_owned();
    ran.out.lines().zip(1..).map(term).collect()
}

#[test]
fn sequences_are_the_published_ones() {
    // OEIS A007764, A175855 and A222200.
    let across = "--rule orthogonal --start top-left --end bottom-right --min 1";
    assert_eq!(terms(&format!("--to 5 {across}")), ["1", "2", "12", "184", "8512"]);
    assert_eq!(
        terms("--grid 5x2N --rule knight --closed --to 8")[6..],
        ["1495135512514", "491857035772330"]
    );
    assert_eq!(
        terms("--grid NxN+1 --rule orthogonal --closed --to 5"),
        ["0", "1", "2", "14", "154"]
    );
    let long = terms("--grid 2xN --rule orthogonal --undirected --to 10000");
    assert_eq!(long[9999], (10000 * 10000 - 10000 + 2).to_string());
    for flags in [
        "--start top-right --end top-left",
        "--wrap rows --rule orthogonal",
        "--wrap columns --length 7",
    ] {
        for (family, grid) in [("3xN", "3x13"), ("Nx3", "13x3")] {
            let alone = json(&format!("routes count --grid {grid} {flags}"));
            assert_eq!(
                alone["total"],
                terms(&format!("--grid {family} --to 13 {flags}"))[12],
                "{grid} {flags}"
            );
        }
    }
    run("routes sequence --grid 3xN --start 5").assert_refused("corners");
    run("routes sequence --grid 3x4").assert_refused("has to grow");
    run("routes sequence --grid 3xN --to 10001").assert_refused("10000");
}

#[test]
fn a_recurrence_is_a_conjecture() {
    // Kwong's, for OEIS A006864.
    let out = |to: u32| {
        run(&format!(
            "routes sequence --grid 4xN --rule orthogonal --closed --recurrence --to {to}"
        ))
        .out
    };
    assert!(
        out(30).contains("Conjecture: a(n) = 2*a(n-1) + 2*a(n-2) - 2*a(n-3) + a(n-4) for n > 4")
    );
    assert!(out(30).contains("22 further terms"));
    assert!(out(9).contains("# No linear recurrence"));
}
