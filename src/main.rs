fn main() -> std::process::ExitCode {
    nimtutor::run()
}
