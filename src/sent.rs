//! What a request sends, put together from its parts.
//!
//! ```
//! use urlens::{secrets::Cover, sent, tree::{Request, Tree}};
//!
//! let tree = Tree::parse("curl example.com -d a=1 --data-urlencode 'b=C++ & C#'", Default::default());
//! let request = Request::all(&tree).next().unwrap();
//! assert_eq!(sent::body(&request, Cover::none()).unwrap(), "a=1&b=C%2B%2B+%26+C%23");
//! ```

use crate::percent::{EncodeSet, sets};
use crate::request::{Role, Section};
use crate::secrets::Cover;
use crate::text::span_in;
use crate::tree::{Node, Request};

/// What `--data-urlencode` escapes.
const CURL_FORM: EncodeSet = sets::STRICT.with_space_as_plus();

/// The query of the node `link`, with what `cover` hides masked.
pub fn query_of(link: Node, cover: &Cover) -> Option<String> {
    Some(cover.stretch(link, span_in(link.text(), link.link()?.query?)).into_owned())
}

/// The link's own query, followed by the parameters that stand apart from it.
pub fn query(request: &Request, cover: &Cover) -> Option<String> {
    let own = request.link().and_then(|link| query_of(link, cover));
    let mut apart =
        pieces(request, Section::Query, cover).filter(|piece| !piece.is_empty()).peekable();
    if apart.peek().is_none() {
        return own;
    }
    let mut query = own.unwrap_or_default();
    for piece in apart {
        let separator = if query.is_empty() || query.ends_with('&') { "" } else { "&" };
        query.extend([separator, &piece]);
    }
    Some(query)
}

/// The body, unless there is none, or curl is to make it of files or as multipart.
pub fn body(request: &Request, cover: &Cover) -> Option<String> {
    if request.part(Role::BodyFile).or(request.part(Role::Multipart)).is_some() {
        return None;
    }
    pieces(request, Section::Body, cover).reduce(|mut body, piece| {
        body.extend([if body.is_empty() { "" } else { "&" }, &piece]);
        body
    })
}

/// The same, if it has parameters.
pub fn form(request: &Request, cover: &Cover) -> Option<String> {
    request.part(Role::Form(Section::Body)).or(request.part(Role::Field(Section::Body)))?;
    body(request, cover)
}

fn pieces(request: &Request, section: Section, cover: &Cover) -> impl Iterator<Item = String> {
    request.own_parts().iter().filter_map(move |&part| match part.role()? {
        Role::Form(own) if own == section => Some(cover.text(part).into_owned()),
        Role::Body if section == Section::Body => Some(cover.text(part).into_owned()),
        Role::Field(own) if own == section => {
            let name = part.name().map(|name| format!("{}=", cover.text(name)));
            Some(name.unwrap_or_default() + &CURL_FORM.encode(&*cover.text(part)))
        }
        _ => None,
    })
}
