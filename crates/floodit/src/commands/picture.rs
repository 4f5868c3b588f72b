//! A screenshot as a SOURCE.

use std::io::{Cursor, Read};

use anyhow::{Context, Result, anyhow, bail, ensure};
use floodit_core::Size;
use floodit_formats::Puzzle;
use floodit_game::Rgb;
use floodit_picture::{Picture, PictureError, Reader, Reading, unusual_format};
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, metadata::Orientation};
use moxcms::{ColorProfile, Layout};

/// Enough of a file to hold its header, unless it has a great deal of metadata.
const HEADER_BYTES: u64 = 1 << 20;
/// More than the most pixels take with no compression at all.
const MOST_BYTES: u64 = 9 * Picture::MOST_PIXELS as u64;
/// A note names no more doubtful cells than this.
const MOST_NAMED: usize = 12;

/// The board in a picture.
pub(super) struct Pictured {
    pub(super) puzzle: Puzzle,
    /// How each colour looked, by its index.
    pub(super) fills: Vec<Rgb>,
    /// What was found, and what is in doubt.
    pub(super) notes: Vec<String>,
    pub(super) is_sure: bool,
}

/// Whether a file that begins with these bytes is a picture, be it one that can be read or not.
pub(super) fn is_picture(start: &[u8]) -> bool {
    use ImageFormat::{Jpeg, Png, WebP};
    matches!(image::guess_format(start), Ok(Png | Jpeg | WebP)) || unusual_format(start).is_some()
}

/// Reads the board. `size` and `colours` correct a wrong guess.
pub(super) fn read(
    input: impl Read,
    size: Option<Size>,
    colours: Option<usize>,
) -> Result<Pictured> {
    let (picture, profile) = decode(input)?;
    let reading = Reader::new().size(size).colours(colours).read(&picture);
    let reading = reading.map_err(|error| match error {
        PictureError::NoBoard => anyhow!("{error} (if there is one, crop to it and give --size)"),
        _ => error.into(),
    })?;
    // A browser ignores a profile that it cannot use, too.
    let fills = profile.and_then(|profile| in_srgb(&reading.fills, &profile).ok());
    let fills = fills.as_ref().unwrap_or(&reading.fills).iter();
    let fills: Vec<_> = fills.map(|&[red, green, blue]| Rgb(red, green, blue)).collect();
    let names: Vec<_> = Rgb::names(&fills).iter().map(|name| name.to_lowercase()).collect();
    let (notes, is_sure) = (notes(&reading, &names), reading.is_sure());
    Ok(Pictured { puzzle: Puzzle::labelled(reading.board, names), fills, notes, is_sure })
}

/// How `fills` look under an ICC `profile`, such as a phone's Display P3. Which cells match does
/// not depend on it, so the pixels themselves are left alone.
fn in_srgb(fills: &[[u8; 3]], profile: &[u8]) -> Result<Vec<[u8; 3]>> {
    let (from, to) = (ColorProfile::new_from_slice(profile)?, ColorProfile::new_srgb());
    let transform =
        from.create_transform_8bit(Layout::Rgb, &to, Layout::Rgb, Default::default())?;
    let mut converted = fills.to_vec();
    transform.transform(fills.as_flattened(), converted.as_flattened_mut())?;
    Ok(converted)
}

/// The pixels, and their colour profile.
fn decode(mut input: impl Read) -> Result<(Picture, Option<Vec<u8>>)> {
    let mut bytes = Vec::new();
    input.by_ref().take(HEADER_BYTES).read_to_end(&mut bytes)?;
    if let Some(format) = unusual_format(&bytes) {
        bail!("this picture's format is {format}, which cannot be read: save it as PNG or JPEG");
    }
    if let Ok(header) = decoder(&bytes) {
        check_size(&header)?;
    }
    input.take(MOST_BYTES).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MOST_BYTES, "the file is too long to be a screenshot");

    let damaged = "the picture is damaged or cut short";
    ensure!(!is_unfinished_jpeg(&bytes), damaged);
    let mut decoder = decoder(&bytes).context(damaged)?;
    check_size(&decoder)?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let profile = decoder.icc_profile().unwrap_or_default();
    let mut image = DynamicImage::from_decoder(decoder).context(damaged)?;
    image.apply_orientation(orientation);
    let (width, height) = (image.width() as usize, image.height() as usize);
    let picture = match image {
        DynamicImage::ImageRgb8(pixels) => Picture::from_rgb(width, height, &pixels)?,
        image => Picture::from_rgba(width, height, &image.into_rgba8())?,
    };
    Ok((picture, profile))
}

/// Whether the file ends within its pixels, where the decoder would make up the rest.
fn is_unfinished_jpeg(bytes: &[u8]) -> bool {
    const START_OF_SCAN: &[u8] = &[0xff, 0xda];
    let is_marker = |two: &&[u8]| two[0] == 0xff && !matches!(two[1], 0 | 0xd0..=0xd7 | 0xff);
    bytes.starts_with(&[0xff, 0xd8]) && bytes.windows(2).rfind(is_marker) == Some(START_OF_SCAN)
}

/// Reads the header, and no pixels.
fn decoder(bytes: &[u8]) -> Result<impl ImageDecoder> {
    Ok(ImageReader::new(Cursor::new(bytes)).with_guessed_format()?.into_decoder()?)
}

fn check_size(decoder: &impl ImageDecoder) -> Result<(), PictureError> {
    let (width, height) = decoder.dimensions();
    Picture::check_size(width as usize, height as usize)
}

fn notes(reading: &Reading, names: &[String]) -> Vec<String> {
    let (size, doubts) = (reading.board.size(), &reading.doubtful_cells);
    let mut notes = vec![format!("read as {size} in {} colours: {}", names.len(), names.join(" "))];
    if reading.is_size_doubtful {
        notes.push("the size is doubtful (--size corrects it)".into());
    }
    if reading.is_colour_count_doubtful {
        notes.push("the number of colours is doubtful (--colours corrects it)".into());
    }
    if !doubts.is_empty() {
        let named = doubts.iter().take(MOST_NAMED).map(|&cell| {
            let (row, column) = size.row_and_column(cell);
            format!("{row},{column} {}", names[reading.board.cells()[cell].index()])
        });
        let rest =
            (doubts.len() > MOST_NAMED).then(|| format!("and {} more", doubts.len() - MOST_NAMED));
        let cells: Vec<_> = named.chain(rest).collect();
        notes.push(format!("doubtful cells (row, then column, from 0): {}", cells.join("; ")));
    }
    notes
}
