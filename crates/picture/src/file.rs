/// The name of the format of a file that begins with these 24 bytes, if it is a picture but not a
/// PNG, JPEG or WebP one. Its owner can then be told what to save it as.
pub fn unusual_format(start: &[u8]) -> Option<&'static str> {
    let brands = start.get(8..start.len().min(24)).unwrap_or_default().as_chunks().0;
    let has_brand = |wanted: &[[u8; 4]]| brands.iter().any(|brand| wanted.contains(brand));
    match start {
        [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => Some("GIF"),
        [b'B', b'M', _, _, _, _, 0, 0, 0, 0, ..] => Some("BMP"),
        [b'I', b'I', b'*', 0, ..] | [b'M', b'M', 0, b'*', ..] => Some("TIFF"),
        [0xff, 0x0a, ..] | [0, 0, 0, 12, b'J', b'X', b'L', ..] => Some("JPEG XL"),
        [0, _, _, _, b'f', b't', b'y', b'p', ..] if has_brand(&[*b"avif", *b"avis"]) => {
            Some("AVIF")
        }
        [0, _, _, _, b'f', b't', b'y', b'p', ..] if has_brand(&[*b"heic", *b"heix", *b"mif1"]) => {
            Some("HEIC")
        }
        _ => None,
    }
}
