//! The `console` blocks of the README and the manual are true.
//!
//! The commands of a page run in order in one folder. `$ cat FILE` makes the file if no command
//! has. Times may differ, `...` stands for any text, and `solve`'s summary may be left out.
//! A command must also end with the status that goes with its output.

use std::{env, fs, path::Path, process::Command, time::Duration};

use crate::{Folder, NOW, PROGRAM, checkout};

/// Each command of a page, and the output shown under it.
fn examples(page: &str) -> Vec<(&str, String)> {
    let mut examples: Vec<(&str, String)> = Vec::new();
    for block in page.split("```console\n").skip(1) {
        for line in block.lines().take_while(|line| !line.starts_with("```")) {
            match line.strip_prefix("$ ") {
                Some(command) => examples.push((command, String::new())),
                None => {
                    examples.last_mut().expect("a block opens with $").1 += &format!("{line}\n")
                }
            }
        }
    }
    examples
}

fn without_times(text: &str) -> String {
    let mut text = text.lines().map(str::trim_end).collect::<Vec<_>>().join("\n");
    for before in [" in ", "\"seconds\":"] {
        let mut parts = text.split(before);
        let start = parts.next().unwrap().to_owned();
        text = parts.fold(start, |text, part| {
            let rest = part.trim_start_matches(|c: char| c.is_ascii_digit() || ".e-".contains(c));
            text + before
                + if rest.starts_with(" s:") || rest.starts_with('}') { rest } else { part }
        });
    }
    text
}

fn matches(shown: &str, actual: &str) -> bool {
    let Some((start, rest)) = shown.split_once("...") else { return shown == actual };
    actual.strip_prefix(start).is_some_and(|actual| {
        (0..=actual.len()).any(|skip| actual.get(skip..).is_some_and(|end| matches(rest, end)))
    })
}

/// The exit status that the manual promises for a command that prints `shown`.
fn status_for(shown: &str) -> i32 {
    let has_line = |start| shown.lines().any(|line| line.starts_with(start));
    if has_line("error:") { 2 } else { has_line("Wrong:").into() }
}

/// The output and the status. A pipeline fails if any of its commands does.
fn run(command: &str, folder: &Path) -> (String, Option<i32>) {
    let path =
        format!("{}:{}", Path::new(PROGRAM).parent().unwrap().display(), env::var("PATH").unwrap());
    let mut shell = Command::new("bash");
    shell.args(["-o", "pipefail", "-c", &format!("exec 2>&1\n{command}")]).current_dir(folder);
    shell.env("PATH", path).env("FLOODIT_HOME", folder).env("FLOODIT_NOW", NOW);
    let output = assert_cmd::Command::from_std(shell).timeout(Duration::from_secs(120)).output();
    let output = output.unwrap();
    (String::from_utf8(output.stdout).unwrap(), output.status.code())
}

#[test]
fn the_commands_shown_give_the_output_shown() {
    let files =
        [".", "docs"].into_iter().flat_map(|name| checkout().join(name).read_dir().unwrap());
    let pages = files
        .map(|file| file.unwrap().path())
        .filter(|path| path.extension().is_some_and(|kind| kind == "md"));
    let (mut checked, mut faults) = (0, Vec::new());
    for page in pages {
        let (text, folder) = (fs::read_to_string(&page).unwrap(), Folder::new());
        for (command, shown) in examples(&text) {
            let file = command.strip_prefix("cat ").map(|name| folder.0.path().join(name));
            if let Some(file) = file.filter(|file| !file.exists() && !command.contains('|')) {
                fs::write(file, &shown).unwrap();
            }
            // Cargo's commands would build the project again.
            if command.starts_with("cargo ") {
                continue;
            }
            let (actual, status) = run(command, folder.0.path());
            if status != Some(status_for(&shown)) {
                faults.push(format!("{}: $ {command}\nended with {status:?}", page.display()));
            }
            let is_shown = |line: &&str| !line.starts_with("Solved ") || shown.contains("Solved ");
            let actual: String = actual.split_inclusive('\n').filter(is_shown).collect();
            if !matches(&without_times(&shown), &without_times(&actual)) {
                faults.push(format!("{} should show:\n$ {command}\n{actual}", page.display()));
            }
            checked += 1;
        }
    }
    assert!(checked > 0 && faults.is_empty(), "{}", faults.join("\n"));
}
