//! The user's own browser: showing a page, and printing one to PDF.

use std::env;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use super::console::{complain, warn};
use super::failure::{Failure, Outcome, reason};

const NAMES: [&str; 7] = [
    "google-chrome",
    "google-chrome-stable",
    "chromium",
    "chromium-browser",
    "microsoft-edge",
    "chrome",
    "msedge",
];
const ON_MACOS: [&str; 3] = ["Google Chrome", "Chromium", "Microsoft Edge"];
const ON_WINDOWS: [&str; 2] =
    ["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"];
const FLAGS: [&str; 8] = [
    "--headless",
    "--disable-gpu",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-pdf-header-footer",
];
const REPORT_EVERY: Duration = Duration::from_secs(5);
const GIVE_UP_AFTER: Duration = Duration::from_secs(30 * 60);

pub(super) fn open(page: &Path) {
    let page = std::path::absolute(page).unwrap_or_else(|_| page.to_owned());
    let opened = match env::var_os("NIMTUTOR_BROWSER").filter(|name| !name.is_empty()) {
        Some(browser) => Command::new(browser)
            .arg(&page)
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .map(drop),
        None => open::that_detached(&page),
    };
    if let Err(error) = opened {
        warn(&format!("Could not start a browser: {}. Open {} yourself.", reason(&error), page.display()));
    }
}

/// A browser that can print without a window, or why there is none.
pub(super) fn find() -> Result<PathBuf, String> {
    let folders: Vec<PathBuf> = env::var_os("PATH").iter().flat_map(env::split_paths).collect();
    let on_path = |name: &Path| {
        folders
            .iter()
            .map(|folder| folder.join(format!("{}{}", name.display(), env::consts::EXE_SUFFIX)))
            .find(|path| path.is_file())
    };
    if let Some(given) = env::var_os("NIMTUTOR_BROWSER").filter(|name| !name.is_empty()).map(PathBuf::from) {
        let found = on_path(&given).or_else(|| fs::canonicalize(&given).ok());
        return found
            .ok_or_else(|| format!("NIMTUTOR_BROWSER names {}, which is not there", given.display()));
    }
    let on_macos =
        ON_MACOS.map(|name| PathBuf::from(format!("/Applications/{name}.app/Contents/MacOS/{name}")));
    let roots = ["ProgramFiles", "ProgramFiles(x86)", "LocalAppData"].into_iter().filter_map(env::var_os);
    let mut installed =
        on_macos.into_iter().chain(roots.flat_map(|root| ON_WINDOWS.map(|path| Path::new(&root).join(path))));
    let found = NAMES
        .iter()
        .find_map(|name| on_path(Path::new(name)))
        .or_else(|| installed.find(|path| path.is_file()));
    found.ok_or_else(|| "no Chrome, Chromium or Edge was found (NIMTUTOR_BROWSER can name one)".to_owned())
}

pub(super) fn print(browser: &Path, page: &Path) -> Outcome<Vec<u8>> {
    let page = std::path::absolute(page).map_err(Failure::file("find", page))?;
    // Beside the page, because a confined browser has a temporary folder of its own that we cannot read.
    let beside = page.parent().unwrap_or(&page);
    let scratch = tempfile::Builder::new()
        .prefix("printing-")
        .tempdir_in(beside)
        .map_err(Failure::file("write in", beside))?;
    let pdf = scratch.path().join("page.pdf");
    let mut command = Command::new(browser);
    command
        .args(FLAGS)
        .arg(format!("--user-data-dir={}", scratch.path().join("profile").display()))
        .arg(format!("--print-to-pdf={}", pdf.display()));
    if is_owned_by_root(scratch.path()) {
        command.arg("--no-sandbox");
    }
    command.arg(file_address(&page)).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    let mut child = command.spawn().map_err(Failure::file("run", browser))?;
    let (started, mut next_report) = (Instant::now(), REPORT_EVERY);
    while child.try_wait().map_err(Failure::file("run", browser))?.is_none() {
        std::thread::sleep(Duration::from_millis(25));
        if started.elapsed() > GIVE_UP_AFTER {
            child.kill().map_err(Failure::file("stop", browser))?;
        } else if started.elapsed() > next_report {
            complain(&format!("  still printing, after {} seconds", next_report.as_secs()));
            next_report += REPORT_EVERY;
        }
    }
    let printed = fs::read(pdf).ok().filter(|bytes| bytes.starts_with(b"%PDF"));
    printed.ok_or_else(|| {
        Failure::Other(format!(
            "{} made no PDF. Open {} in a browser and print it from there.",
            browser.display(),
            page.display()
        ))
    })
}

fn file_address(path: &Path) -> String {
    let text = path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
    let escape = |byte: u8| {
        if byte.is_ascii_alphanumeric() || b"/:.-_".contains(&byte) {
            char::from(byte).to_string()
        } else {
            format!("%{byte:02X}")
        }
    };
    format!(
        "file://{}{}",
        if text.starts_with('/') { "" } else { "/" },
        text.bytes().map(escape).collect::<String>()
    )
}

/// Chromium will not start as root with its sandbox on. A folder that we have just made tells who we are.
#[cfg(unix)]
fn is_owned_by_root(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|found| std::os::unix::fs::MetadataExt::uid(&found) == 0)
}

#[cfg(not(unix))]
fn is_owned_by_root(_: &Path) -> bool {
    false
}
