//! The links of an XML sitemap, which is cut at each `<` and not into lines.

use super::lines::Pending;
use crate::repairs::Repair;

/// The links of the `<loc>` elements of a sitemap that arrives in pieces.
pub struct Sitemap {
    /// The start tag without its `<`, with the sitemap's own namespace prefix. An image has another.
    start_tag: String,
    /// What follows the last `<`.
    piece: Pending,
    is_in_comment: bool,
    /// Whether a `<loc>` is open, and has had no link so far.
    awaits_link: bool,
}

impl Sitemap {
    /// The reader for the sitemap that starts with `head`, if that is one.
    pub fn starting_with(head: &str) -> Option<Self> {
        if !head.trim_start().starts_with('<') {
            return None;
        }
        let prefix = head.split('<').find_map(|piece| {
            let name = piece.split(|mark: char| mark.is_whitespace() || mark == '>').next()?;
            name.strip_suffix("urlset").or_else(|| name.strip_suffix("sitemapindex"))
        })?;
        Some(Self {
            start_tag: format!("{prefix}loc"),
            piece: Pending::default(),
            is_in_comment: false,
            awaits_link: false,
        })
    }

    /// Calls `visit` with each link that `text` completes, or with the start of one that is too long.
    pub fn split(&mut self, mut text: &str, visit: &mut dyn FnMut(Result<&str, &str>)) {
        let mut pending = std::mem::take(&mut self.piece);
        while let Some((last, rest)) = text.split_once('<') {
            pending.end(last, &mut |piece| match piece {
                Ok(piece) => self.link_in(piece).iter().for_each(|link| visit(Ok(link))),
                Err(start) => self.link_in(start).iter().for_each(|link| visit(Err(link))),
            });
            text = rest;
        }
        pending.push(text);
        self.piece = pending;
    }

    /// The link in `piece`, which is what follows one `<`.
    fn link_in(&mut self, piece: &str) -> Option<String> {
        if self.is_in_comment || piece.starts_with("!--") {
            self.is_in_comment = !piece.contains("-->");
            return None;
        }
        let link = if let Some(section) = piece.strip_prefix("![CDATA[") {
            section.split("]]>").next()?.trim().to_owned()
        } else {
            let (tag, text) = piece.split_once('>')?;
            self.awaits_link = tag.split_whitespace().next() == Some(&self.start_tag);
            Repair::Html.force(text.trim()).unwrap_or_else(|| text.trim().to_owned())
        };
        (!link.is_empty() && std::mem::take(&mut self.awaits_link)).then_some(link)
    }
}
