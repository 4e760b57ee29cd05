//! Files that are whole or absent.

use crate::run::{Ran, command, finish, run};
use std::{collections::HashSet, fs, io::Cursor, path::Path};

fn draw(folder: &Path, args: &str, input: &str, path: Option<&Path>) -> Ran {
    let mut command = command(args);
    command.current_dir(folder).envs(path.map(|path| ("PATH", path)));
    finish(command, input)
}

/// The bytes of a picture of a pattern.
fn picture(pattern: &str, name: &str) -> Cursor<Vec<u8>> {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(
        draw(folder.path(), &format!("patterns draw {pattern} -o {name}"), "", None).code,
        0
    );
    Cursor::new(fs::read(folder.path().join(name)).unwrap())
}

/// How many pixels have a bright colour, as strokes and used dots do, in the left and in the
/// right third of a picture.
fn ink(pixels: &[u8], channels: usize, width: usize) -> (usize, usize) {
    let is_bright = |rgb: &[u8]| rgb.iter().max().unwrap() - rgb.iter().min().unwrap() > 80;
    let columns =
        || (0..width).cycle().zip(pixels.chunks(channels)).filter(|(_, p)| is_bright(&p[..3]));
    [0, 2].map(|third| columns().filter(|(column, _)| 3 * column / width == third).count()).into()
}

#[test]
fn a_png_shows_its_pattern() {
    let ink = |pattern: &str| {
        let mut reader = png::Decoder::new(picture(pattern, "a.png")).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        let info = reader.next_frame(&mut pixels).unwrap();
        ink(&pixels, info.color_type.samples(), info.width as usize)
    };
    assert!(matches!(ink("1478"), (1000.., 0)), "{:?}", ink("1478"));
    assert!(matches!(ink("3698"), (0, 1000..)), "{:?}", ink("3698"));
}

#[test]
fn a_gif_traces_its_pattern() {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let decoder = options.read_info(picture("14789", "a.gif")).unwrap();
    let width = usize::from(decoder.width());
    let (mut screen, mut inks) = (vec![0; 4 * width * usize::from(decoder.height())], Vec::new());
    for frame in decoder {
        // Each frame is a band of whole rows.
        let frame = frame.unwrap();
        screen[4 * width * usize::from(frame.top)..][..frame.buffer.len()]
            .copy_from_slice(&frame.buffer);
        inks.push(ink(&screen, 4, width));
    }
    assert!(matches!(inks[..], [(100.., 0), .., (1000.., 500..)]), "{inks:?}");
    assert!(inks.iter().collect::<HashSet<_>>().len() > 10, "{inks:?}");
}

#[test]
#[cfg(unix)]
fn links_are_followed_even_to_a_file_that_is_not_there() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    fs::create_dir(path("sub")).unwrap();
    for (link, target) in [("a.svg", "sub/b.svg"), ("sub/b.svg", "c.svg"), ("loop.svg", "loop.svg")]
    {
        std::os::unix::fs::symlink(target, path(link)).unwrap();
    }
    for pattern in ["1236", "1478"] {
        draw(folder.path(), &format!("patterns draw {pattern} -o a.svg"), "", None);
        assert!(path("a.svg").is_symlink() && path("sub/b.svg").is_symlink());
        assert_eq!(fs::read(path("sub/c.svg")).unwrap(), picture(pattern, "a.svg").into_inner());
    }
    draw(folder.path(), "patterns draw 1236 -o loop.svg", "", None).assert_refused("form a loop");
}

#[test]
fn sheets_and_grids_are_written_as_svg() {
    let folder = tempfile::tempdir().unwrap();
    draw(folder.path(), "routes draw - -o a.svg", &run("routes list --start 1").out, None);
    assert_eq!(
        fs::read_to_string(folder.path().join("a.svg")).unwrap().matches("<g ").count(),
        138
    );
    draw(folder.path(), "patterns draw --grid 4 --notation android '1<;?' -o a.svg", "", None);
    assert!(fs::read_to_string(folder.path().join("a.svg")).unwrap().contains(">1&lt;;?<"));
    draw(folder.path(), "words solve ETH/FIG/OLD --light -o a.svg", "", None);
    assert!(fs::read_to_string(folder.path().join("a.svg")).unwrap().contains("fill=\"#ffffff\""));
    draw(folder.path(), "patterns draw - -o b.svg", &"1236\n".repeat(1001), None)
        .assert_refused("film");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
#[cfg(unix)]
fn a_missing_or_failing_ffmpeg_leaves_the_old_file_alone() {
    let (folder, programs) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    fs::write(folder.path().join("all.mp4"), "old").unwrap();
    let film = || {
        draw(
            folder.path(),
            "patterns draw - -o all.mp4",
            &"1236\n".repeat(50),
            Some(programs.path()),
        )
    };
    film().assert_refused("not on the PATH");
    let failing =
        ["/bin/false", "/usr/bin/false"].into_iter().find(|path| Path::new(path).exists());
    std::os::unix::fs::symlink(failing.unwrap(), programs.path().join("ffmpeg")).unwrap();
    film().assert_refused("did not finish");
    assert_eq!(fs::read_to_string(folder.path().join("all.mp4")).unwrap(), "old");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}
