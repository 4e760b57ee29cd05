//! How much memory this process may use, and sizes as users write them.

use sysinfo::{Process, ProcessRefreshKind, ProcessesToUpdate, System};

/// The free memory that is assumed where the system does not tell.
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

/// The bytes that a count may use. By default that is three quarters of what is free,
/// which leaves the machine usable. What the user asked for is held only to nine tenths
/// of a hard limit, so that a count is refused before the system would kill it.
pub(crate) fn budget(asked: Option<u64>) -> u64 {
    let (free, machine, container) = system_memory().unwrap_or_default();
    let read = |path: &str| std::fs::read_to_string(path).unwrap_or_default();
    let (limits, status) = (read("/proc/self/limits"), read("/proc/self/status"));
    let room = |limit: &str, used: &str| {
        Some(field(&limits, limit)?.saturating_sub(1024 * field(&status, used)?))
    };
    let ulimits = [room("Max address space", "VmSize:"), room("Max data size", "VmData:")];
    share(asked, free, [machine, container].into_iter().chain(ulimits).flatten().min())
}

fn share(asked: Option<u64>, free: Option<u64>, limit: Option<u64>) -> u64 {
    let limit = limit.unwrap_or(u64::MAX);
    asked.map_or(free.unwrap_or(UNKNOWN).min(limit) / 4 * 3, |asked| asked.min(limit / 10 * 9))
}

/// The free memory, all memory with swap, and the room in the container, where each is known.
fn system_memory() -> Option<(Option<u64>, Option<u64>, Option<u64>)> {
    let (mut system, pid) = (System::new().ok()?, sysinfo::get_current_pid().ok()?);
    system.refresh_memory();
    let nothing = ProcessRefreshKind::nothing().without_tasks();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[pid]), false, nothing);
    let known = |bytes: u64| Some(bytes).filter(|&bytes| bytes > 0);
    let machine = known(system.total_memory()).map(|ram| ram + system.total_swap());
    // Cached files do not count as used, since the kernel drops them first.
    let group = system.process(pid).and_then(Process::cgroup_limits);
    let container = group.map(|group| group.total_memory.saturating_sub(group.rss));
    Some((known(system.available_memory()), machine, container))
}

/// The number after `name` on the line that begins with it.
fn field(text: &str, name: &str) -> Option<u64> {
    text.lines().find_map(|line| line.strip_prefix(name))?.split_whitespace().next()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes() {
        assert_eq!(
            ["4G", "1.5 GB", "512MiB", ".5g", "100"].map(parse_size),
            [4 << 30, 3 << 29, 1 << 29, 1 << 29, 100].map(Ok)
        );
        assert!(
            ["", "G", "-1G", "0", "4 gallons", "nan"].map(parse_size).iter().all(Result::is_err)
        );
    }

    #[test]
    fn a_wish_may_pass_the_free_memory_but_not_a_limit() {
        assert_eq!(share(None, Some(100), Some(1000)), 75);
        assert_eq!(share(None, Some(1000), Some(100)), 75);
        assert_eq!(share(Some(500), Some(100), Some(1000)), 500);
        assert_eq!(share(Some(5000), Some(100), Some(1000)), 900);
        assert_eq!(share(Some(5000), None, None), 5000);
    }
}
