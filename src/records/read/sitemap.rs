//! The links of an XML sitemap, which is cut at each `<` and not into lines.

use crate::repairs::Repair;

pub fn is_sitemap(head: &str) -> bool {
    head.trim_start().starts_with('<')
        && (head.contains("<urlset") || head.contains("<sitemapindex"))
}

/// The link in `piece`, which is what follows one `<`, if that starts a `<loc>` or a CDATA section.
pub fn link_in(piece: &str) -> Option<String> {
    if let Some(section) = piece.strip_prefix("![CDATA[") {
        let text = section.split("]]>").next()?.trim();
        return text.starts_with("http").then(|| text.to_owned());
    }
    let text = piece.strip_prefix("loc>")?.trim();
    (!text.is_empty()).then(|| Repair::Html.force(text).unwrap_or_else(|| text.to_owned()))
}
