//! The public boards in `$FLOODIT_BOARDS`, against their published optima, and the one board in
//! `$FLOODIT_INPUTS` that is written in many ways.

use std::{env, fs, path::PathBuf};

use crate::{Folder, checkout};

fn folder(variable: &str) -> PathBuf {
    checkout().join(env::var_os(variable).unwrap())
}

fn check(boards: String, pars: &[u64], options: &str) {
    let folder = Folder::new().with("boards", boards);
    let solved = folder.run(&format!("solve boards --json --time-limit 0 {options}"), "");
    let verified = folder.run(&format!("verify boards - {options}"), solved.out.clone());
    assert_eq!(verified.ok(), format!("Total moves: {}\n", pars.iter().sum::<u64>()));
    let answers = solved.json();
    assert_eq!(answers.len(), pars.len());
    for (answer, &par) in answers.iter().zip(pars) {
        assert!(
            answer["length"] == par && answer["lower_bound"] == par && answer["optimal"] == true,
            "{answer}"
        );
    }
}

fn check_set(name: &str, most: usize, options: &str) {
    let folder = folder("FLOODIT_BOARDS");
    let read = |kind| fs::read_to_string(folder.join(format!("{name}.{kind}"))).unwrap();
    let pars: Vec<_> = read("optima").lines().take(most).map(|par| par.parse().unwrap()).collect();
    check(read("txt").split_inclusive('\n').take(most).collect(), &pars, options);
}

#[test]
#[cfg_attr(not(has_boards), ignore = "needs $FLOODIT_BOARDS")]
fn whole_sets_are_proved_at_par() {
    check_set("pc19", usize::MAX, "");
    check_set("tatham", usize::MAX, "");
    check_set("floodtest", usize::MAX, "--origin centre");
}

#[test]
#[cfg_attr(not(has_boards), ignore = "needs $FLOODIT_BOARDS")]
fn slices_of_the_harder_sets_are_proved_at_par() {
    for (name, most) in
        [("b10c15", 100), ("b10c35", 100), ("b14c8", 100), ("b18c6", 100), ("b24c6", 20)]
    {
        check_set(name, most, "");
    }
}

#[test]
#[cfg_attr(not(has_boards), ignore = "needs $FLOODIT_BOARDS")]
fn a_slice_of_the_99_problems_is_proved_at_par() {
    let folder = folder("FLOODIT_BOARDS");
    let files = fs::read_dir(folder.join("99problems")).unwrap();
    let mut paths: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    paths.sort();
    let texts: Vec<_> =
        paths.iter().step_by(4).map(|path| fs::read_to_string(path).unwrap()).collect();
    let par = |text: &String| text.split_whitespace().last().unwrap().parse().unwrap();
    check(texts.concat(), &texts.iter().map(par).collect::<Vec<_>>(), "");
}

#[test]
#[cfg_attr(not(has_inputs), ignore = "needs $FLOODIT_INPUTS")]
fn every_input_gives_par_or_verifies() {
    let inputs = folder("FLOODIT_INPUTS");
    let folder = Folder::new().with("clean", fs::read(inputs.join("clean.txt")).unwrap());
    let clean = folder.run("deal clean", "").ok();
    let mut checked = 0;
    for path in fs::read_dir(inputs).unwrap().map(|file| file.unwrap().path()) {
        let text = fs::read(&path).unwrap();
        if path.extension().is_some_and(|kind| kind == "sol") {
            assert_eq!(folder.run("verify clean -", text).ok(), "Total moves: 7\n", "{path:?}");
        } else if !path.ends_with("README.md") {
            assert_eq!(folder.run("deal -", &*text).ok(), clean, "{path:?}");
            assert_eq!(folder.run("solve --json", text).json()[0]["lower_bound"], 7, "{path:?}");
        }
        checked += 1;
    }
    assert!(checked > 20);
}
