//! A link that holds a whole rule set after its `#`, which a browser sends to no host.
//!
//! It ends in `#/rules/DATA/v1`. The data is [one file](crate::one_file) in UTF-8, compressed by zlib, in base64url.
//! People keep links, so every version must stay readable. The version comes last, which shows when one was cut short.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::{CompressionLevel, compress_to_vec_zlib};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use thayam_core::problem::Problem;
use thayam_core::source::MAX_SOURCE_BYTES;
use thayam_core::{message, problem};

const MARK: &str = "#/rules/";
const VERSION: u32 = 1;

pub fn is_link(text: &str) -> bool {
    text.contains(MARK)
}

/// `page` is the address of any Thayam page.
pub fn make(page: &str, file: &str) -> Result<String, Problem> {
    if file.len() > MAX_SOURCE_BYTES {
        return Err(too_large());
    }
    let data = compress_to_vec_zlib(file.as_bytes(), CompressionLevel::BestCompression as u8);
    let page = page.split('#').next().unwrap_or_default();
    Ok(format!("{page}{MARK}{}/v{VERSION}", URL_SAFE_NO_PAD.encode(data)))
}

fn too_large() -> Problem {
    problem!(
        "link-too-large",
        "these rules pass a link's limit of {limit} KB",
        limit = MAX_SOURCE_BYTES / 1024
    )
    .help(message!("serve-shorten", "shorten it"))
}

/// The file in a link. A message may have broken the link over lines, or put words round it.
pub fn read(link: &str) -> Result<String, Problem> {
    let damaged = || {
        problem!("link-damaged", "this link has been cut short or changed").help(message!(
            "link-ask-again",
            "copy all of it, up to the /v1 at its end, or ask for the rules as a file"
        ))
    };
    let (data, version) =
        link.split_once(MARK).and_then(|(_, rest)| rest.split_once('/')).ok_or_else(damaged)?;
    let digits = version
        .trim_start()
        .strip_prefix('v')
        .and_then(|rest| rest.split(|c: char| !c.is_ascii_digit()).next());
    if digits.and_then(|digits| digits.parse::<u32>().ok()).ok_or_else(damaged)? != VERSION {
        return Err(problem!("link-of-later-release", "this link was made by a later release")
            .help(message!("link-update", "update thayam, or reload its page")));
    }
    let data = URL_SAFE_NO_PAD.decode(data.split_whitespace().collect::<String>()).map_err(|_| damaged())?;
    match decompress_to_vec_zlib_with_limit(&data, MAX_SOURCE_BYTES) {
        Ok(bytes) => String::from_utf8(bytes).map_err(|_| damaged()),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(too_large()),
        Err(_) => Err(damaged()),
    }
}

/// The rows of a link's QR code, with true for dark. There are none if it is too long for one.
pub fn qr_code(link: &str) -> Vec<Vec<bool>> {
    let Ok(code) = qrcode::QrCode::with_error_correction_level(link, qrcode::EcLevel::L) else {
        return Vec::new();
    };
    let is_dark: Vec<bool> = code.to_colors().into_iter().map(|colour| colour.select(true, false)).collect();
    is_dark.chunks(code.width()).map(<[bool]>::to_vec).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const FILE: &str = "name = \"பாட்டி\"\nextends = \"dayakattai\"\nhooks = 'fn safe(square) { true }'\n";
    /// Python's zlib and base64 made it.
    const VERSION_1: &str = "https://games.example/#/rules/eJzLS8xNVbBVUHqwbtWDdfserJv_YH0viFy3X4krtaIkNS-lGCSdkliZmJ1YUpKYqcSVkZ-fDRJUT8tTKE5MS9UoLixNLErVVKhWKCkqTVWoVecCALBNIx0/v1";

    #[test]
    fn a_link_of_version_1_opens_as_people_pass_it_on() {
        let broken = format!("Ours: <{}\r\n {}>.", &VERSION_1[..50], &VERSION_1[50..]);
        for link in [VERSION_1, &broken, &make("http://a/#/new", FILE).unwrap()] {
            assert_eq!(read(link).unwrap(), FILE);
        }
    }

    #[test]
    fn no_link_that_is_cut_short_or_changed_opens() {
        for length in 0..VERSION_1.len() {
            assert_eq!(read(&VERSION_1[..length]).unwrap_err().kind(), "link-damaged");
        }
        for place in VERSION_1.find(MARK).unwrap() + MARK.len()..VERSION_1.len() - "/v1".len() {
            let shortened = format!("{}{}", &VERSION_1[..place], &VERSION_1[place + 1..]);
            assert!(read(&shortened).is_err(), "{shortened}");
        }
        assert_eq!(read(&VERSION_1.replace("/v1", "/v2")).unwrap_err().kind(), "link-of-later-release");
    }

    #[test]
    fn a_link_is_not_unpacked_past_the_limit() {
        let data = URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(&vec![b' '; 4 * MAX_SOURCE_BYTES], 1));
        assert_eq!(read(&format!("{MARK}{data}/v1")).unwrap_err().kind(), "link-too-large");
    }
}
