//! `floodit completions` and `floodit man`, both made from the definitions behind `--help`.

use std::io::{self, Write};

use anyhow::Result;
use clap::CommandFactory;

use super::Cli;

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  floodit completions fish > ~/.config/fish/completions/floodit.fish"
)]
pub(super) struct Completions {
    /// The shell to complete in
    shell: clap_complete::Shell,
}

impl Completions {
    pub(super) fn run(self) -> Result<()> {
        // The generator panics if it cannot write, so it gets a buffer rather than a pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "floodit", &mut script);
        Ok(io::stdout().write_all(&script)?)
    }
}

#[derive(clap::Args)]
#[command(after_help = "Example:\n  floodit man > floodit.1")]
pub(super) struct Man {}

impl Man {
    /// One page with a section for each command, so that there is one file to install.
    pub(super) fn run(self) -> Result<()> {
        let mut program = Cli::command().disable_help_subcommand(true);
        program.build();
        let (man, mut page) = (clap_mangen::Man::new(program.clone()), Vec::new());
        man.render_title(&mut page)?;
        man.render_name_section(&mut page)?;
        man.render_synopsis_section(&mut page)?;
        man.render_description_section(&mut page)?;
        man.render_options_section(&mut page)?;
        examples(&program, &mut page)?;

        for command in program.get_subcommands() {
            let (man, mut parts) = (clap_mangen::Man::new(command.clone()), Vec::new());
            man.render_synopsis_section(&mut parts)?;
            man.render_description_section(&mut parts)?;
            man.render_options_section(&mut parts)?;
            let parts = String::from_utf8(parts)?.replace(".SH SYNOPSIS\n", "");
            let parts = parts.replace(".SH DESCRIPTION", ".PP").replace(".SH ", ".SS ");
            write!(page, ".SH \"FLOODIT {}\"\n{parts}", command.get_name().to_uppercase())?;
            examples(command, &mut page)?;
        }
        Ok(io::stdout().write_all(&page)?)
    }
}

/// What `--help` ends with: a paragraph of examples, whose lines are kept, and perhaps prose.
fn examples(command: &clap::Command, page: &mut Vec<u8>) -> io::Result<()> {
    let text = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    let text = text.replace('\\', "\\e").replace('-', "\\-").replace('\'', "\\(aq");
    let (examples, prose) = text.split_once("\n\n").unwrap_or((&text, ""));
    writeln!(page, ".PP\n.nf\n{examples}\n.fi")?;
    if prose.is_empty() { Ok(()) } else { writeln!(page, ".PP\n{prose}") }
}
