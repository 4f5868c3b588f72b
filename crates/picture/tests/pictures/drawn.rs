//! Seeded pictures in many styles, sizes and stages of play.

use std::{env, fs, ops::Range};

use floodit_core::Size;
use floodit_picture::{PictureError, Reader};

use crate::{
    letters, read,
    scene::{Canvas, Shot},
    spelt,
};

/// `FLOODIT_SEEDS=5000..6000` draws others.
fn seeds() -> Range<u64> {
    let seeds = env::var("FLOODIT_SEEDS").unwrap_or("0..100".into());
    let (first, end) = seeds.split_once("..").expect("FLOODIT_SEEDS is FIRST..END");
    first.parse().unwrap()..end.parse().unwrap()
}

#[test]
fn ninety_nine_in_a_hundred_are_read_and_none_is_misread_without_a_doubt() {
    let (mut right, mut doubted, mut refused, mut unwarned) = (0, 0, 0, Vec::new());
    for seed in seeds() {
        let shot = Shot::new(seed);
        let (size, result) = (shot.board.size(), read(Reader::new(), &shot.image));
        match &result {
            Ok(reading) if spelt(reading) == letters(shot.board.cells(), size.width()) => {
                right += 1;
                doubted += usize::from(!reading.is_sure());
                continue;
            }
            Ok(reading) if reading.is_sure() => unwarned.push(seed),
            Ok(_) => {}
            Err(_) => refused += 1,
        }
        let found = result.map(|reading| (reading.board.size().to_string(), reading.fills.len()));
        println!(
            "seed {seed}: {size} in {} colours read as {found:?}: {:?}",
            shot.fills.len(),
            shot.scene
        );
        let path = format!("{}/misread-{seed}", env!("CARGO_TARGET_TMPDIR"));
        shot.image.save(format!("{path}.png")).unwrap();
        fs::write(format!("{path}.txt"), letters(shot.board.cells(), size.width())).unwrap();
    }
    let all = seeds().count();
    println!("{right} of {all} right, {doubted} of them with a doubt; {refused} refused");
    assert_eq!(unwarned, [0; 0], "misread without a doubt");
    assert!(100 * right >= 99 * all);
    assert!(4 * doubted < all, "a reader that doubts everything has said nothing");
}

#[test]
fn the_bounds_and_the_fills_are_those_drawn() {
    for shot in (0..12).map(Shot::new).filter(|shot| shot.scene.is_evenly_lit()) {
        let reading = read(Reader::new(), &shot.image).unwrap();
        let found = reading.bounds;
        let cell = shot.bounds[2] / shot.board.size().width() as f32;
        for (found, drawn) in
            [found.left, found.top, found.width, found.height].iter().zip(shot.bounds)
        {
            assert!((found - drawn).abs() < cell / 5.0, "{found} for {drawn}: {:?}", shot.scene);
        }
        for (found, drawn) in reading.board.cells().iter().zip(shot.board.cells()) {
            let (found, drawn) = (reading.fills[found.index()], shot.fills[drawn.index()]);
            assert!((0..3).all(|at| (f32::from(found[at]) - drawn[at]).abs() < 24.0));
        }
    }
}

const FILLS: [[f32; 3]; 4] =
    [[220.0, 50.0, 40.0], [40.0, 160.0, 90.0], [40.0, 70.0, 200.0], [250.0, 210.0, 60.0]];

/// Eight rows of eight cells of 30 pixels, in a white margin of 45.
fn plain_board(fills: [[f32; 3]; 4]) -> (Canvas, Vec<usize>) {
    let mut dice = crate::scene::Dice::new(1);
    let cells: Vec<_> = (0..64).map(|_| dice.below(4)).collect();
    let mut canvas = Canvas::new(330.0, 330.0, |_, _| [255.0; 3]);
    let cell = |u: f32, v: f32| cells[(v * 8.0) as usize * 8 + (u * 8.0) as usize];
    canvas.paint([45.0, 45.0, 240.0, 240.0], |u, v| Some(fills[cell(u, v)]));
    (canvas, cells)
}

#[test]
fn a_shadow_or_a_glow_changes_nothing() {
    let lights: [fn(f32, f32) -> _; 3] = [
        |_, v| (0.0, if v > 0.875 { 0.12 } else { 0.0 }),
        |u, v| (0.0, 0.2 * (u + v)),
        |u, v| (255.0, 0.35 * (-6.0 * (u - 0.3).hypot(v - 0.3).powi(2)).exp()),
    ];
    for light in lights {
        let (mut canvas, cells) = plain_board(FILLS);
        canvas.paint([45.0, 45.0, 240.0, 240.0], |u, v| {
            let (fill, (mixed, share)) =
                (FILLS[cells[(v * 8.0) as usize * 8 + (u * 8.0) as usize]], light(u, v));
            Some(fill.map(|channel| channel + (mixed - channel) * share))
        });
        assert_eq!(spelt(&read(Reader::new(), &canvas.0).unwrap()), letters(&cells, 8));
    }
}

#[test]
fn three_cells_beside_a_flood_give_its_size() {
    let mut cells = vec![0; 18 * 18];
    (cells[13 * 18 + 17], cells[17 * 18 + 16], cells[17 * 18 + 17]) = (1, 2, 3);
    let mut canvas = Canvas::new(500.0, 600.0, |_, _| [255.0; 3]);
    let cell = |u: f32, v: f32| cells[(v * 18.0) as usize * 18 + (u * 18.0) as usize];
    canvas.paint([25.0, 80.0, 450.0, 450.0], |u, v| Some(FILLS[cell(u, v)]));
    assert_eq!(spelt(&read(Reader::new(), &canvas.0).unwrap()), letters(&cells, 18));
}

#[test]
fn a_flood_of_discs_is_read_at_its_whole_pitch() {
    let mut cells = vec![0; 13 * 13];
    (cells[11 * 13], cells[12 * 13], cells[12 * 13 + 1]) = (1, 2, 3);
    let mut canvas = Canvas::new(420.0, 420.0, |_, _| [255.0; 3]);
    canvas.paint([28.0, 28.0, 364.0, 364.0], |u, v| {
        let (x, y) = (u * 13.0, v * 13.0);
        let is_disc = (x.fract() - 0.5).hypot(y.fract() - 0.5) < 0.4;
        is_disc.then(|| FILLS[cells[y as usize * 13 + x as usize]])
    });
    assert_eq!(spelt(&read(Reader::new(), &canvas.0).unwrap()), letters(&cells, 13));
}

#[test]
fn a_bar_and_buttons_in_the_boards_colours_are_no_rows() {
    let mut dice = crate::scene::Dice::new(3);
    let cells: Vec<_> = (0..25).map(|_| dice.below(4)).collect();
    let mut canvas = Canvas::new(360.0, 640.0, |_, v| if v < 0.11 { FILLS[2] } else { [255.0; 3] });
    let cell = |u: f32, v: f32| cells[(v * 5.0) as usize * 5 + (u * 5.0) as usize];
    canvas.paint([10.0, 80.0, 340.0, 340.0], |u, v| Some(FILLS[cell(u, v)]));
    canvas.paint([10.0, 435.0, 340.0, 70.0], |u, _| {
        ((u * 4.0).fract() < 0.9).then(|| FILLS[(u * 4.0) as usize])
    });
    assert_eq!(spelt(&read(Reader::new(), &canvas.0).unwrap()), letters(&cells, 5));
}

#[test]
fn small_cells_are_not_lost_when_a_large_picture_is_shrunk() {
    let mut dice = crate::scene::Dice::new(4);
    let cells: Vec<_> = (0..160 * 160).map(|_| dice.below(4)).collect();
    let cell = |u: f32, v: f32| cells[(v * 160.0) as usize * 160 + (u * 160.0) as usize];
    let canvas = Canvas::new(1280.0, 1280.0, |u, v| FILLS[cell(u, v)]);
    assert_eq!(spelt(&read(Reader::new(), &canvas.0).unwrap()), letters(&cells, 160));
}

#[test]
fn a_hidden_cell_is_the_one_in_doubt() {
    let (mut canvas, _) = plain_board(FILLS);
    assert!(read(Reader::new(), &canvas.0).unwrap().is_sure());
    canvas.paint([135.0, 105.0, 30.0, 30.0], |_, _| Some([10.0; 3]));
    assert_eq!(read(Reader::new(), &canvas.0).unwrap().doubtful_cells, [2 * 8 + 3]);
}

#[test]
fn a_size_that_is_given_is_kept_to() {
    let (mut canvas, cells) = plain_board(FILLS);
    // A banner over the last two rows leaves too little of them to be taken unasked.
    canvas.paint([45.0, 225.0, 240.0, 60.0], |u, v| {
        ((u * 8.0).fract() < 0.3 && v > 0.1).then_some([0.0; 3])
    });
    let sized = |width, height| read(Reader::new().size(Size::new(width, height).ok()), &canvas.0);
    assert_eq!(spelt(&sized(8, 8).unwrap()), letters(&cells, 8));
    assert_eq!(sized(8, 5).unwrap().board.size().to_string(), "8x5");
}

#[test]
fn a_board_too_small_to_find_is_read_by_its_size() {
    let canvas = Canvas::new(80.0, 80.0, |u, v| FILLS[usize::from(u > 0.5) + usize::from(v > 0.5)]);
    assert_eq!(read(Reader::new(), &canvas.0), Err(PictureError::NoBoard));
    let reading = read(Reader::new().size(Size::new(2, 2).ok()), &canvas.0).unwrap();
    assert_eq!(spelt(&reading), "ab\nbc\n");
}

#[test]
fn a_count_of_colours_joins_the_nearest_or_parts_them() {
    let (canvas, cells) = plain_board([FILLS[0], FILLS[1], FILLS[2], [42.0, 73.0, 204.0]]);
    let counted = |colours| read(Reader::new().colours(Some(colours)), &canvas.0);
    let joined: Vec<_> = cells.iter().map(|&cell| cell.min(2)).collect();
    assert_eq!(spelt(&counted(3).unwrap()), letters(&joined, 8));
    assert_eq!(spelt(&counted(4).unwrap()), letters(&cells, 8));
    assert_eq!(counted(5), Err(PictureError::TooFewColours { found: 4, wanted: 5 }));
    assert_eq!(counted(1), Err(PictureError::Colours(1)));
}

#[test]
fn a_backdrop_in_one_of_the_colours_is_no_flood() {
    let mut dice = crate::scene::Dice::new(2);
    let cells: Vec<_> = (0..14 * 10).map(|_| dice.below(6)).collect();
    let fills = [FILLS[0], FILLS[1], FILLS[2], FILLS[3], [255.0; 3], [0.0; 3]];
    let mut canvas = Canvas::new(400.0, 320.0, |_, _| [0.0; 3]);
    let cell = |u: f32, v: f32| cells[(v * 10.0) as usize * 14 + (u * 14.0) as usize];
    canvas.paint([60.0, 60.0, 280.0, 200.0], |u, v| Some(fills[cell(u, v)]));
    assert_eq!(spelt(&read(Reader::new(), &canvas.0).unwrap()), letters(&cells, 14));
}
