//! Lessons and templates are embedded, so a change to them must rebuild the crate.

fn main() {
    println!("cargo::rerun-if-changed=lessons");
    println!("cargo::rerun-if-changed=templates");
}
