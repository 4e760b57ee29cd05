//! How much memory this process may use, and sizes as users write them.

use std::{fs, path::Path};

/// Assumed where the system does not tell.
const UNKNOWN: u64 = 4 << 30;

/// Reads `4G`, `1.5GB`, `512MiB` or a number of bytes. Units are powers of 1,024.
pub(crate) fn parse_size(text: &str) -> Result<u64, &'static str> {
    const ADVICE: &str = "a size is a positive number with K, M, G or T, such as 4G";
    let text = text.trim().to_ascii_lowercase();
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let unit = unit.strip_suffix("ib").or_else(|| unit.strip_suffix('b')).unwrap_or(unit);
    let power = ["", "k", "m", "g", "t"].iter().position(|&name| name == unit).ok_or(ADVICE)?;
    let bytes = number.trim().parse::<f64>().map_err(|_| ADVICE)? * (1u64 << (10 * power)) as f64;
    if bytes >= 1.0 { Ok(bytes as u64) } else { Err(ADVICE) }
}

/// The budget: three quarters of what the process may use, or what was asked
/// for, held short of the point where the system would kill the process.
pub(crate) fn budget(asked: Option<u64>) -> u64 {
    match (asked, usable()) {
        (Some(asked), Some(usable)) => asked.min(usable / 10 * 9),
        (Some(asked), None) => asked,
        (None, usable) => usable.unwrap_or(UNKNOWN) / 4 * 3,
    }
}

/// The least of the free memory, the container's limit and the address-space limits.
fn usable() -> Option<u64> {
    let read = |path: &str| fs::read_to_string(path).unwrap_or_default();
    let (limits, status) = (read("/proc/self/limits"), read("/proc/self/status"));
    let room = |limit: &str, used: &str| {
        Some(field(&limits, limit)?.saturating_sub(1024 * field(&status, used)?))
    };
    let container = container_room(Path::new("/sys/fs/cgroup"), &read("/proc/self/cgroup"));
    let mut system = sysinfo::System::new();
    system.refresh_memory_specifics(sysinfo::MemoryRefreshKind::nothing().with_ram());
    let free = Some(system.available_memory()).filter(|&bytes| bytes > 0);
    [free, container, room("Max address space", "VmSize:"), room("Max data size", "VmData:")]
        .into_iter()
        .flatten()
        .min()
}

/// The number after `name` on the line that begins with it.
fn field(text: &str, name: &str) -> Option<u64> {
    text.lines().find_map(|line| line.strip_prefix(name))?.split_whitespace().next()?.parse().ok()
}

/// The least room in the process's control groups and their parents, in either
/// version of their layout. Cached files do not count: the kernel drops them first.
fn container_room(root: &Path, groups: &str) -> Option<u64> {
    let room = |folder: &Path| {
        let read = |name: &str| fs::read_to_string(folder.join(name)).unwrap_or_default();
        let limit = field(&(read("memory.max") + &read("memory.limit_in_bytes")), "")?;
        let stat = read("memory.stat");
        Some(
            limit.saturating_sub(field(&stat, "anon ").or(field(&stat, "total_rss ")).unwrap_or(0)),
        )
    };
    let rooms = groups.lines().filter_map(|line| {
        let (controllers, path) = line.split_once(':')?.1.split_once(':')?;
        let base = match controllers {
            "" => root.to_owned(),
            _ => root.join(controllers.split(',').find(|&name| name == "memory")?),
        };
        Path::new(path.trim_start_matches('/'))
            .ancestors()
            .filter_map(|p| room(&base.join(p)))
            .min()
    });
    rooms.min()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes() {
        assert_eq!(
            ["4G", "1.5 GB", "512MiB", "100"].map(parse_size),
            [4 << 30, 3 << 29, 1 << 29, 100].map(Ok)
        );
        assert!(
            ["", "G", "-1G", "0", "4 gallons", "nan"].map(parse_size).iter().all(Result::is_err)
        );
    }

    #[test]
    fn the_tightest_control_group_counts() {
        let root = tempfile::tempdir().unwrap();
        for (file, text) in [
            ("pod/memory.max", "1000\n"),
            ("pod/memory.stat", "anon 100\nfile 800\n"),
            ("pod/job/memory.max", "max\n"),
            ("memory/memory.limit_in_bytes", "500\n"),
        ] {
            let path = root.path().join(file);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        assert_eq!(container_room(root.path(), "0::/pod/job\n"), Some(900));
        assert_eq!(container_room(root.path(), "5:cpu:/\n4:memory:/docker/abc\n"), Some(500));
        assert_eq!(container_room(root.path(), "0::/\n"), None);
    }
}
