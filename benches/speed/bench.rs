//! A scratch folder, and the median time and peak memory of a command run in it.

use std::fs::{self, File};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use wait4::Wait4;

const FEWEST_RUNS: usize = 5;
const LEAST_TIME: Duration = Duration::from_secs(3);

pub struct Bench(tempfile::TempDir);

impl Bench {
    pub fn new() -> Self {
        let bench = Self(tempfile::tempdir().unwrap());
        bench.write("input", "");
        bench
    }

    pub fn write(&self, path: &str, text: &str) {
        let path = self.0.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    pub fn ours(&self, case: &str, args: &[&str]) {
        self.time(case, env!("CARGO_BIN_EXE_nimtutor"), args);
    }

    /// Standard input is the file `input`. The folder `out` is removed before each run.
    pub fn time(&self, case: &str, program: &str, args: &[&str]) {
        let (mut times, mut memory, folder) = (Vec::new(), 0, self.0.path());
        while times.len() < FEWEST_RUNS || times.iter().sum::<Duration>() < LEAST_TIME {
            let _ = fs::remove_dir_all(folder.join("out"));
            let mut command = Command::new(program);
            command.args(args).current_dir(folder).env("NIMTUTOR_HOME", "home");
            command.stdin(File::open(folder.join("input")).unwrap());
            command.stdout(Stdio::null()).stderr(Stdio::null());
            let start = Instant::now();
            let Ok(used) = command.spawn().and_then(|mut child| child.wait4()) else {
                return println!("| {case} | {program} is not installed | |");
            };
            times.push(start.elapsed());
            assert!(used.status.success(), "{case} failed");
            memory = memory.max(used.rusage.maxrss);
        }
        times.sort();
        let milliseconds = times[times.len() / 2].as_secs_f64() * 1e3;
        let decimals = usize::from(milliseconds < 20.0);
        println!("| {case} | {milliseconds:.decimals$} ms | {:.0} MB |", memory as f64 / 1e6);
    }
}
