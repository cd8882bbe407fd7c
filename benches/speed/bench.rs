//! A scratch folder, and the median time and peak memory of a command run in it.

use std::cell::Cell;
use std::fs::{self, File};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use wait4::Wait4;

pub const NIMTUTOR: &str = env!("CARGO_BIN_EXE_nimtutor");
const FEWEST_RUNS: usize = 5;
const LEAST_TIME: Duration = Duration::from_secs(3);

/// With the exit status that each run must have.
pub struct Bench(tempfile::TempDir, Cell<i32>);

impl Bench {
    pub fn new() -> Self {
        let bench = Self(tempfile::tempdir().unwrap(), Cell::new(0));
        bench.write("input", "");
        bench
    }

    pub fn write(&self, path: &str, text: &str) {
        let path = self.0.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    /// The text of a file that these commands leave.
    pub fn output(&self, commands: &[&[&str]], path: &str) -> String {
        commands
            .iter()
            .for_each(|args| _ = self.run(NIMTUTOR, args));
        fs::read_to_string(self.0.path().join(path)).unwrap()
    }

    pub fn ours(&self, case: &str, args: &[&str]) {
        self.time(case, NIMTUTOR, args);
    }

    pub fn refusal(&self, case: &str, args: &[&str]) {
        self.1.set(2);
        self.ours(case, args);
        self.1.set(0);
    }

    pub fn time(&self, case: &str, program: &str, args: &[&str]) {
        self.in_turn(&[(case, program, args)]);
    }

    /// Runs the cases turn about, so that a busy spell on the machine slows them alike.
    pub fn in_turn(&self, cases: &[(&str, &str, &[&str])]) {
        let (began, mut runs) = (Instant::now(), vec![Vec::new(); cases.len()]);
        while runs[0].len() < FEWEST_RUNS || began.elapsed() < LEAST_TIME * cases.len() as u32 {
            for ((_, program, args), runs) in cases.iter().zip(&mut runs) {
                runs.push(self.run(program, args));
            }
        }
        for ((case, program, _), runs) in cases.iter().zip(runs) {
            let Some(mut runs) = runs.into_iter().collect::<Option<Vec<_>>>() else {
                println!("| {case} | {program} is not installed | |");
                continue;
            };
            runs.sort();
            let milliseconds = runs[runs.len() / 2].0.as_secs_f64() * 1e3;
            let megabytes = runs.iter().map(|run| run.1).max().unwrap() as f64 / 1e6;
            let decimals = usize::from(milliseconds < 20.0);
            println!("| {case} | {milliseconds:.decimals$} ms | {megabytes:.0} MB |");
        }
    }

    /// The time and peak memory of one run. Standard input is the file `input`, and the folder `out` starts absent.
    fn run(&self, program: &str, args: &[&str]) -> Option<(Duration, u64)> {
        let folder = self.0.path();
        let _ = fs::remove_dir_all(folder.join("out"));
        let mut command = Command::new(program);
        command
            .args(args)
            .current_dir(folder)
            .env("NIMTUTOR_HOME", "home");
        command.stdin(File::open(folder.join("input")).unwrap());
        command.stdout(Stdio::null()).stderr(Stdio::null());
        let start = Instant::now();
        let used = command.spawn().and_then(|mut child| child.wait4()).ok()?;
        let time = start.elapsed();
        assert_eq!(used.status.code(), Some(self.1.get()), "{program} {args:?}");
        Some((time, used.rusage.maxrss))
    }
}
