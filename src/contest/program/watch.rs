//! Follows the memory and the processor time of a running program.
//!
//! The system's own limits are on address space, of which Java and the sanitisers reserve far more
//! than they use. So keymaze watches the resident size, and ends a program that passes the limit.

use std::process::Child;
use std::time::{Duration, Instant};

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};
use wait4::ResourceUsage;

use super::Memory;

/// Finding a program's descendants means listing every process, which is too slow to do more often.
const TIME_BETWEEN_LISTINGS: Duration = Duration::from_millis(100);

/// However busy the computer is, a run ends after this many times its limit.
const MOST_SLOWDOWN: u32 = 10;

pub struct Watch {
    /// The most that has been seen.
    pub peak: Memory,
    started: Instant,
    last_listing: Instant,
    processor_time: Duration,
    /// When the processor time last grew.
    last_work: Instant,
}

impl Watch {
    pub fn start() -> Self {
        let now = Instant::now();
        Self {
            peak: Memory::default(),
            started: now,
            last_listing: now,
            processor_time: Duration::ZERO,
            last_work: now,
        }
    }

    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    /// The processor time, since a busy computer adds nothing to that. It is at most the time on
    /// the clock, so that the threads of Java's own compiler do not count.
    pub fn time_used(&self) -> Duration {
        self.processor_time.min(self.elapsed())
    }

    /// Whether the program has done no work for `limit`. Where the system reports no processor
    /// time, this is the time on the clock.
    pub fn is_stuck(&self, limit: Duration) -> bool {
        self.last_work.elapsed() > limit.max(2 * TIME_BETWEEN_LISTINGS)
            || self.elapsed() > limit.saturating_mul(MOST_SLOWDOWN)
    }

    pub fn look_at_running(&mut self, root: &Child) {
        self.note(peak_so_far(root).unwrap_or(0));
        if self.last_listing.elapsed() > TIME_BETWEEN_LISTINGS {
            let (bytes, processor_time) = use_with_descendants(Pid::from_u32(root.id()));
            self.note(bytes);
            self.note_work(processor_time);
            self.last_listing = Instant::now();
        }
    }

    pub fn look_at_ended(&mut self, usage: ResourceUsage) {
        self.note_work(usage.utime + usage.stime);
        // Linux starts a new process's figure at the peak of its parent. So there the figure is
        // known to be the program's own only if it is clearly above keymaze's.
        let inherited = linux_peak("self").map_or(0, |own| own + own / 8);
        if usage.maxrss > inherited {
            self.note(usage.maxrss);
        }
    }

    fn note_work(&mut self, processor_time: Duration) {
        if processor_time > self.processor_time {
            self.processor_time = processor_time;
            self.last_work = Instant::now();
        }
    }

    fn note(&mut self, bytes: u64) {
        self.peak = self.peak.max(Memory(bytes));
    }
}

/// `None` on other systems, and for a process that has ended.
fn linux_peak(process: &str) -> Option<u64> {
    let status =
        cfg!(target_os = "linux").then(|| std::fs::read(format!("/proc/{process}/status")));
    let status = status?.ok()?;
    let status = String::from_utf8_lossy(&status);
    let kilobytes = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
    Some(kilobytes.parse::<u64>().ok()? * 1024)
}

#[cfg(unix)]
fn peak_so_far(child: &Child) -> Option<u64> {
    /// A process with this flag has not loaded its program yet, and still shows keymaze's memory.
    const PF_FORKNOEXEC: u32 = 0x40;

    let stat = std::fs::read(format!("/proc/{}/stat", child.id())).ok()?;
    let stat = String::from_utf8_lossy(&stat);
    let flags: u32 = stat.rsplit_once(") ")?.1.split(' ').nth(6)?.parse().ok()?;
    (flags & PF_FORKNOEXEC == 0).then(|| linux_peak(&child.id().to_string()))?
}

#[cfg(windows)]
fn peak_so_far(child: &Child) -> Option<u64> {
    use std::os::windows::io::AsRawHandle;
    let counters = win32job::utils::get_process_memory_info(child.as_raw_handle() as isize);
    Some(counters.ok()?.peak_working_set_size as u64)
}

/// The bytes in memory, and the processor time.
fn use_with_descendants(root: Pid) -> (u64, Duration) {
    let Ok(mut system) = System::new() else { return (0, Duration::ZERO) };
    let wanted = ProcessRefreshKind::nothing().without_tasks().with_memory().with_cpu();
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
    let mut tree = Vec::from_iter(system.process(root));
    let mut bytes = 0;
    let mut milliseconds = 0;
    while let Some(parent) = tree.pop() {
        bytes += parent.memory();
        milliseconds += parent.accumulated_cpu_time();
        // Windows reuses the id of an ended parent, so an older process is not a child.
        tree.extend(system.processes().values().filter(|process| {
            process.parent() == Some(parent.pid())
                && process.pid() != root
                && process.start_time() >= parent.start_time()
        }));
    }
    (bytes, Duration::from_millis(milliseconds))
}
