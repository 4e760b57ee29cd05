//! One stretch of memory for all of a count's blocks and rings.
//!
//! A batch reads and writes a thousand blocks at once, which is more pages than the processor
//! keeps addresses for. On Linux the arena asks for huge pages, which saves a fifth of the time.

#[cfg(target_os = "linux")]
type Memory = memmap2::MmapMut;
#[cfg(not(target_os = "linux"))]
type Memory = Vec<u8>;

/// The size of a cache line.
const ALIGNMENT: usize = 64;

pub(super) struct Arena(Memory);

impl Arena {
    /// `None` if the system refuses the memory.
    #[cfg(target_os = "linux")]
    pub(super) fn new(bytes: usize) -> Option<Self> {
        let memory = Memory::map_anon(bytes.checked_add(ALIGNMENT)?).ok()?;
        // Small pages work too.
        let _ = memory.advise(memmap2::Advice::HugePage);
        Some(Self(memory))
    }

    /// `None` if the system refuses the memory.
    #[cfg(not(target_os = "linux"))]
    pub(super) fn new(bytes: usize) -> Option<Self> {
        let (mut memory, bytes) = (Memory::new(), bytes.checked_add(ALIGNMENT)?);
        memory.try_reserve_exact(bytes).ok()?;
        memory.resize(bytes, 0);
        Some(Self(memory))
    }

    /// At least the bytes that were asked for, from the start of a cache line.
    pub(super) fn bytes(&mut self) -> &mut [u8] {
        let start = self.0.as_ptr().addr().wrapping_neg() % ALIGNMENT;
        &mut self.0[start..]
    }
}
