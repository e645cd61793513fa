//! The address at which a proxy or a tunnel of the user's own offers the server.

use std::fmt;

use hyper::Uri;

#[derive(Clone, Debug)]
pub struct PublicUrl {
    /// As a browser writes it in `Origin`: in lower case, and without the scheme's usual port.
    pub(crate) origin: String,
    pub(crate) host: String,
    /// It has no slash at its end, so it is empty for the root.
    pub(crate) path: String,
}

impl PublicUrl {
    /// There is none unless it is a web address with no user, query or fragment.
    pub fn parse(text: &str) -> Option<Self> {
        let uri: Uri = Some(text.trim()).filter(|text| !text.contains(['@', '?', '#']))?.parse().ok()?;
        let scheme = uri.scheme_str()?.to_lowercase();
        let usual_port = match scheme.as_str() {
            "https" => 443,
            "http" => 80,
            _ => return None,
        };
        let host = uri.host().filter(|host| !host.is_empty())?.to_lowercase();
        let origin = match uri.authority()?.as_str()[host.len()..].strip_prefix(':').map(str::parse::<u16>) {
            Some(Err(_)) => return None,
            Some(Ok(port)) if port != usual_port => format!("{scheme}://{host}:{port}"),
            _ => format!("{scheme}://{host}"),
        };
        Some(Self { origin, host, path: uri.path().trim_end_matches('/').into() })
    }
}

/// The address of the page.
impl fmt::Display for PublicUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}/", self.origin, self.path)
    }
}

#[cfg(test)]
mod tests {
    use super::PublicUrl;

    #[test]
    fn an_address_is_written_as_a_browser_would() {
        let page = |text| PublicUrl::parse(text).map(|url| url.to_string());
        assert_eq!(page(" HTTPS://Games.Example:443 ").unwrap(), "https://games.example/");
        assert_eq!(
            page("https://games.example:8443/Thayam//").unwrap(),
            "https://games.example:8443/Thayam/"
        );
        assert_eq!(page("http://[::1]:80/a").unwrap(), "http://[::1]/a/");
        for wrong in [
            "games.example",
            "ftp://a",
            "https://me@a",
            "https://a/?b",
            "https://a/#/",
            "https://a:99999",
            "",
        ] {
            assert_eq!(page(wrong), None, "{wrong}");
        }
    }
}
