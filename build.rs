//! Computes the 3×3 skip table and adjacency masks, and writes them as const
//! arrays for `crates/tables/src/lib.rs` to include.

use std::{env, fs, io, path::PathBuf};

#[allow(dead_code, unreachable_pub, reason = "the tables crate exports the whole module")]
#[path = "crates/tables/src/geometry.rs"]
mod geometry;

use geometry::Stroke;

const WIDTH: usize = 3;
const DOTS: usize = WIDTH * WIDTH;

fn skip_table() -> [[Option<usize>; DOTS]; DOTS] {
    std::array::from_fn(|from| std::array::from_fn(|to| Stroke::new(WIDTH, from, to).passes(0)))
}

fn masks(is_move: fn(Stroke) -> bool) -> [u16; DOTS] {
    std::array::from_fn(|from| {
        (0..DOTS).filter(|&to| is_move(Stroke::new(WIDTH, from, to))).map(|to| 1 << to).sum()
    })
}

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rerun-if-changed=crates/tables/src/geometry.rs");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    fs::write(out.join("skip.rs"), format!("{:?}", skip_table()))?;
    fs::write(out.join("king.rs"), format!("{:?}", masks(Stroke::is_king_move)))?;
    fs::write(out.join("orthogonal.rs"), format!("{:?}", masks(Stroke::is_orthogonal_move)))?;
    fs::write(out.join("knight.rs"), format!("{:?}", masks(Stroke::is_knight_move)))
}
