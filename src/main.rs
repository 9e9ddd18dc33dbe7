fn main() -> std::process::ExitCode {
    moo::run()
}
