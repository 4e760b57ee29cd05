//! Files that are whole or absent.

use crate::run::{Ran, command, finish, run};
use std::{fs, path::Path};

fn draw(folder: &Path, args: &str, input: &str, path: Option<&Path>) -> Ran {
    let mut command = command(args);
    command.current_dir(folder).envs(path.map(|path| ("PATH", path)));
    finish(command, input)
}

#[test]
fn each_kind_of_picture_is_written() {
    let folder = tempfile::tempdir().unwrap();
    for (name, magic) in [("a.svg", &b"<svg"[..]), ("a.png", b"\x89PNG"), ("a.gif", b"GIF89a")] {
        assert_eq!(
            draw(folder.path(), &format!("patterns draw 519283764 -o {name}"), "", None).code,
            0
        );
        assert!(fs::read(folder.path().join(name)).unwrap().starts_with(magic));
    }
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
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 3);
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
