//! The `polder-age` command.

fn main() -> std::process::ExitCode {
    polder_age::run()
}
