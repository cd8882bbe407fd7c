//! The book's engines are stored compressed, to keep it small. Older browsers cannot undo that themselves.

#[wasm_bindgen::prelude::wasm_bindgen]
pub fn unpack(gzipped: &[u8]) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    std::io::Read::read_to_end(&mut flate2::read::GzDecoder::new(gzipped), &mut bytes).ok()?;
    Some(bytes)
}
