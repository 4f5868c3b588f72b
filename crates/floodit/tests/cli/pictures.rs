//! Screenshots as sources.

use std::{env, fs, io::Cursor};

use image::{ImageEncoder, ImageFormat, Rgb, RgbImage, codecs::png::PngEncoder};

use crate::{Folder, checkout, floodit};

const ROWS: [&str; 6] = ["rgbyrg", "gybrbb", "brygyr", "ygrbgy", "rbygrb", "gyrbyg"];

fn name_and_fill(letter: u8) -> (&'static str, [u8; 3]) {
    match letter {
        b'r' => ("red", [230, 30, 30]),
        b'g' => ("green", [40, 160, 70]),
        b'b' => ("blue", [40, 70, 210]),
        b'y' => ("yellow", [250, 220, 50]),
        _ => ("black", [0; 3]),
    }
}

/// A file of `rows` as cells of 24 pixels in a white margin.
fn shot(rows: [&str; 6], format: ImageFormat) -> Vec<u8> {
    let image = RgbImage::from_fn(204, 204, |x, y| match (x as usize, y as usize) {
        (x @ 30..174, y @ 30..174) => {
            Rgb(name_and_fill(rows[(y - 30) / 24].as_bytes()[(x - 30) / 24]).1)
        }
        _ => Rgb([255; 3]),
    });
    let mut file = Cursor::new(Vec::new());
    image.write_to(&mut file, format).unwrap();
    file.into_inner()
}

fn words(grid: &str) -> Vec<Vec<&str>> {
    grid.lines().map(|row| row.split_whitespace().collect()).collect()
}

#[test]
fn each_format_is_known_by_its_content_and_printed_in_plain_names() {
    let names = ROWS.map(|row| row.bytes().map(|cell| name_and_fill(cell).0).collect::<Vec<_>>());
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP] {
        let folder = Folder::new().with("shot.txt", shot(ROWS, format));
        let dealt = folder.run("deal shot.txt --format grid", "");
        assert_eq!(dealt.err.lines().count(), 1, "{}", dealt.err);
        assert!(dealt.err.contains("shot.txt: read as 6x6 in 4 colours"), "{}", dealt.err);
        assert_eq!(words(&dealt.ok()), names);
        assert_eq!(words(&floodit("deal - --format grid", shot(ROWS, format)).ok()), names);
    }
}

#[test]
fn a_solution_in_those_names_verifies_and_plays() {
    let folder = Folder::new().with("shot", shot(ROWS, ImageFormat::Png));
    let solved = folder.run("solve shot --json", "");
    let verified = folder.run("verify shot -", solved.out.clone()).ok();
    let text = floodit("solve - --json", ROWS.join("\n")).json();
    assert_eq!(solved.json()[0]["length"], text[0]["length"]);
    assert_eq!(verified, format!("Total moves: {}\n", text[0]["length"]));
    assert_eq!(folder.run("play shot --json", "green yellow").json()[0]["flooded"], 4);
}

#[test]
fn a_doubtful_cell_is_named_and_the_options_correct_it() {
    let mut rows = ROWS;
    rows[2] = "bry?yr";
    let folder = Folder::new().with("shot", shot(rows, ImageFormat::Png));
    let notes = |options: &str| folder.run(&format!("deal shot {options}"), "").err;
    assert!(notes("").contains("doubtful cells (row, then column, from 0): 2,3 black"));
    assert!(notes("--colours 4").contains("read as 6x6 in 4 colours"));
    assert!(notes("--size 6x5").contains("read as 6x5"));
    folder.run("deal shot --colours 9", "").is_refused("has only 5 colours, not 9");
}

#[test]
fn a_bad_picture_is_refused_with_its_cause() {
    floodit("solve -", shot(["rrrrrr"; 6], ImageFormat::Png)).is_refused("there is no board");
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP] {
        let file = shot(ROWS, format);
        for length in [20, file.len() * 3 / 4] {
            floodit("solve -", &file[..length]).is_refused("damaged or cut short");
        }
    }
}

#[test]
fn another_format_is_named_with_what_to_save_it_as() {
    let files: [(&str, &[u8]); 5] = [
        ("HEIC", b"\0\0\0\x18ftypheic\0\0\0\0mif1heic"),
        ("AVIF", b"\0\0\0\x1cftypavif\0\0\0\0avifmif1miaf"),
        ("GIF", b"GIF89a\x10\0\x10\0\x80\0\0"),
        ("BMP", b"BM\x36\x03\0\0\0\0\0\0\x36\0\0\0"),
        ("TIFF", b"II*\0\x08\0\0\0\x0a\0\0\x01"),
    ];
    for (name, file) in files {
        floodit("solve -", file)
            .is_refused(&format!("{name}, which cannot be read: save it as PNG"));
    }
    floodit("solve -", "BMR\nMRB\nRBM\n").ok();
}

#[test]
fn colours_are_named_as_their_profile_shows_them() {
    let mut swapped = moxcms::ColorProfile::new_srgb();
    std::mem::swap(&mut swapped.red_colorant, &mut swapped.green_colorant);
    swapped.cicp = None;
    let mut file = Vec::new();
    let mut encoder = PngEncoder::new(&mut file);
    encoder.set_icc_profile(swapped.encode().unwrap()).unwrap();
    let pixels = image::load_from_memory(&shot(ROWS, ImageFormat::Png)).unwrap();
    pixels.write_with_encoder(encoder).unwrap();
    assert_eq!(words(&floodit("deal - --format grid", file).ok())[0][..2], ["green", "red"]);
}

#[test]
fn a_picture_past_the_limit_is_refused_by_its_header() {
    let mut file = shot(ROWS, ImageFormat::Jpeg);
    let frame = file.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    file[frame + 5..][..4].copy_from_slice([5001_u16, 8000].map(u16::to_be_bytes).as_flattened());
    floodit("solve -", file).is_refused("8000×5001 is past the limit of 40 megapixels");
}

/// Each picture in the folder has its cells beside it, lettered in order of first appearance.
#[test]
#[cfg_attr(not(has_pictures), ignore = "needs $FLOODIT_PICTURES")]
fn screenshots_of_other_games_are_read_cell_for_cell() {
    let folder = checkout().join(env::var_os("FLOODIT_PICTURES").unwrap());
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let pictures: Vec<_> = paths.filter(|path| ImageFormat::from_path(path).is_ok()).collect();
    assert!(!pictures.is_empty());
    for path in pictures {
        let grid = floodit("deal - --format grid", fs::read(&path).unwrap()).ok();
        let mut seen = Vec::new();
        let mut letter = |name| {
            if !seen.contains(&name) {
                seen.push(name);
            }
            char::from(b'a' + seen.iter().position(|&other| other == name).unwrap() as u8)
        };
        let rows = words(&grid).into_iter();
        let cells: String =
            rows.map(|row| row.into_iter().map(&mut letter).collect::<String>() + "\n").collect();
        assert_eq!(cells, fs::read_to_string(path.with_extension("txt")).unwrap(), "{path:?}");
    }
}
