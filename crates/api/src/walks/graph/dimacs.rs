//! The DIMACS format: `p edge DOTS EDGES`, then `e FROM TO` for each edge, with `c` for comments.

use super::{Edge, Line, warn_of_arrows};
use crate::{FrontEnd, prose::excerpt};
use anyhow::{Context, Result, bail, ensure};
use ninedots_walks::Grid;
use std::collections::HashSet;

/// The dots' names and the edges, or `None` if the text is in another format.
pub(super) fn read(
    lines: &[Line<'_>],
    front: FrontEnd,
) -> Result<Option<(Vec<String>, Vec<Edge>)>> {
    let words =
        |&(number, text): &Line<'_>| (number, text.split_whitespace().map(str::to_owned).collect());
    let mut rows =
        lines.iter().map(words).filter(|(_, words): &(usize, Vec<String>)| words[0] != "c");
    let Some((first_line, first)) = rows.next() else { return Ok(None) };
    let number = |word: &String| word.parse::<usize>().ok();
    let (dots, promised) = match &first[..] {
        [p, _, dots, edges] if p == "p" => number(dots).zip(number(edges)),
        [e, a, b]
            if e == "e"
                && number(a).and(number(b)).is_some()
                && rows.clone().all(|row| row.1[0] == "e") =>
        {
            None
        }
        _ => return Ok(None),
    }
    .with_context(|| format!("line {first_line}: a DIMACS file begins with `p edge DOTS EDGES`"))?;
    ensure!(
        dots <= Grid::MAX_DOTS,
        "it has {dots} dots, and a graph has 1 to {} dots",
        Grid::MAX_DOTS
    );
    let (mut edges, mut arcs) = (Vec::new(), HashSet::new());
    for (line, words) in rows {
        let ends = match &words[..] {
            [kind, a, b] | [kind, a, b, _] if kind == "e" || kind == "a" => [a, b],
            // A dot's weight or label.
            [kind, ..] if kind == "n" || kind == "v" => continue,
            [a, b] if number(a).is_some() => [a, b],
            _ => bail!("line {line}: `{}` is no DIMACS edge", excerpt(&words.join(" "))),
        };
        let [Some(a), Some(b)] = ends.map(|end| number(end).filter(|dot| (1..=dots).contains(dot)))
        else {
            bail!("line {line}: by line {first_line}, the dots are 1 to {dots}");
        };
        arcs.extend((words[0] == "a").then_some((a, b)));
        edges.push((line, [a, b].map(|dot| dot.to_string())));
    }
    // Some writers give each edge in both directions and count it once, and some do the opposite.
    let given: HashSet<&[String; 2]> = edges.iter().map(|(_, ends)| ends).collect();
    let is_doubled = given.iter().all(|[a, b]| given.contains(&[b.clone(), a.clone()]));
    ensure!(
        edges.len() == promised || is_doubled && edges.len() / 2 == promised,
        "line {first_line} promises {promised} edges, and there are {}; if the file is whole, correct that line",
        edges.len()
    );
    if arcs.iter().any(|&(a, b)| !arcs.contains(&(b, a))) {
        warn_of_arrows(front);
    }
    Ok(Some(((1..=dots).map(|dot| dot.to_string()).collect(), edges)))
}
