//! Colours get the names that their palettes' makers, or any player, would give them.

use std::collections::BTreeSet;

use floodit_game::Rgb;

#[test]
fn well_known_palettes_are_named_as_people_name_them() {
    let palettes = [
        // Tango, Material, Flat UI, Solarized, PICO-8, Tableau, Okabe and Ito, and CSS.
        "cc0000 red, f57900 orange, edd400 yellow, 73d216 green, 3465a4 blue, 75507b purple",
        "f44336 red, e91e63 pink, 9c27b0 purple, 2196f3 blue, 009688 teal, 795548 brown",
        "e74c3c red, e67e22 orange, f1c40f yellow, 2ecc71 green, 3498db blue, 9b59b6 purple",
        "dc322f red, cb4b16 orange, b58900 yellow, 859900 green, 268bd2 blue, 6c71c4 purple",
        "ff004d red, ffa300 orange, ffccaa peach, ff77a8 pink, c2c3c7 grey, ab5236 brown",
        "1f77b4 blue, ff7f0e orange, 2ca02c green, d62728 red, 9467bd purple, 8c564b brown",
        "e69f00 orange, 56b4e9 light-blue, 009e73 green, f0e442 yellow, 0072b2 dark-blue",
        "ff00ff magenta, 00ffff cyan, 800080 purple, ffc0cb pink, ffffff white, 000000 black",
        // A name depends on the company.
        "ffc428 yellow, 0000ff blue",
        "ffc428 orange, fff838 yellow",
        "ffc428 dark-yellow, fff838 light-yellow, ff8000 orange",
        "fa1414 light-red, 820a14 dark-red",
        "555555 dark-grey, cccccc light-grey, 888888 grey",
        "1e3a8a dark-blue, 60a5fa light-blue, 006400 dark-green, 90ee90 light-green",
    ];
    for palette in palettes {
        let colours = palette.split(", ").map(|colour| colour.split_once(' ').unwrap());
        let (fills, wanted): (Vec<Rgb>, Vec<_>) =
            colours.map(|(hex, name)| (format!("#{hex}").parse::<Rgb>().unwrap(), name)).unzip();
        let names: Vec<_> = Rgb::names(&fills).iter().map(|name| name.to_lowercase()).collect();
        assert_eq!(names, wanted, "{palette}");
    }
}

#[test]
fn no_name_is_used_twice_however_alike_the_colours() {
    let names = Rgb::names(&[Rgb(200, 30, 30); 64]);
    assert_eq!((names.len(), names.iter().collect::<BTreeSet<_>>().len()), (37, 37));
}
