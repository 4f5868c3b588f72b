//! Pictures with no board in them, and bytes that are no picture.

use floodit_core::Size;
use floodit_picture::{Picture, PictureError, Reader};

use crate::{
    read,
    scene::{Canvas, Dice, Fill},
    spelt,
};

/// Twelve rows of twelve cells, each painted by its column and row.
fn grid(paint: impl Fn(usize, usize) -> Fill) -> Canvas {
    let mut canvas = Canvas::new(300.0, 300.0, |_, _| [230.0; 3]);
    canvas.paint([30.0, 30.0, 240.0, 240.0], |u, v| {
        Some(paint((u * 12.0) as usize, (v * 12.0) as usize))
    });
    canvas
}

#[test]
fn what_is_not_a_board_is_refused() {
    for seed in 0..5 {
        let dice = &mut Dice::new(seed);
        let fills: Vec<Fill> = (0..300 * 300).map(|_| dice.fill()).collect();
        let mut text = Canvas::new(400.0, 300.0, |_, _| [255.0; 3]);
        for line in 0..16 {
            text.write(dice, [10.0, 8.0 + 18.0 * line as f32, 380.0, 13.0], fills[line % 3]);
        }
        let mut windows = Canvas::new(400.0, 300.0, |_, _| fills[9]);
        for fill in &fills[..8] {
            let area = [300.0, 200.0, 200.0, 200.0].map(|most| dice.between(10.0, most));
            windows.paint(area, |_, _| Some(*fill));
        }
        let pictures = [
            ("blank", Canvas::new(200.0, 200.0, |_, _| fills[0])),
            ("gradient", Canvas::new(300.0, 300.0, |u, v| [255.0 * u, 255.0 * v, fills[0][0]])),
            (
                "noise",
                Canvas::new(300.0, 300.0, |u, v| {
                    fills[(v * 300.0) as usize * 300 + (u * 300.0) as usize]
                }),
            ),
            ("text", text),
            ("windows", windows),
            ("stripes", grid(|column, _| fills[column % 5])),
            ("diagonals", grid(|column, row| fills[(column + row) % 4])),
            ("chequers", grid(|column, row| fills[(column + row) % 2])),
            ("swatches", grid(|column, row| fills[row * 12 + column])),
            (
                "QR code",
                grid(|column, row| [(fills[row * 12 + column][0] / 128.0).floor() * 255.0; 3]),
            ),
        ];
        for (name, canvas) in pictures {
            let found = read(Reader::new(), &canvas.0).map(|reading| spelt(&reading));
            assert_eq!(found, Err(PictureError::NoBoard), "{name} {seed}");
        }
    }
}

#[test]
fn a_size_does_not_make_a_board_of_a_blank() {
    let (blank, size) = (Canvas::new(200.0, 200.0, |_, _| [90.0; 3]), Size::new(5, 5).unwrap());
    assert_eq!(
        read(Reader::new().size(Some(size)), &blank.0),
        Err(PictureError::NoBoardOfSize(size))
    );
}

#[test]
fn pictures_of_hardly_any_pixels_are_refused() {
    for (width, height) in [(0, 0), (0, 9), (1, 1), (2, 500), (3, 3), (5000, 1), (7, 4)] {
        let bytes: Vec<u8> = (0..width * height * 4).map(|at| (at * 37) as u8).collect();
        let picture = Picture::from_rgba(width, height, &bytes).unwrap();
        assert_eq!(Reader::new().read(&picture), Err(PictureError::NoBoard));
    }
}

#[test]
fn the_size_and_the_bytes_are_checked() {
    assert_eq!(Picture::check_size(8000, 5000), Ok(()));
    for (width, height) in [(8000, 5001), (usize::MAX, 2), (0, usize::MAX)] {
        let refusal = Picture::from_rgba(width, height, &[]).unwrap_err();
        assert_eq!(refusal, PictureError::TooLarge { width, height });
    }
    let refusal = Picture::from_rgb(2, 2, &[0; 16]).unwrap_err();
    assert_eq!(refusal.to_string(), "16 bytes are not the pixels of a 2×2 picture");
}
