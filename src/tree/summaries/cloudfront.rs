//! CloudFront's signed URLs, and the older signatures of S3 and Google that share their `Expires`.

use super::fact::Fact;
use super::moment::{Moment, TimeKind};
use super::summary::{Label, Summary, SummaryField, SummaryKind, param};
use crate::json::JsonNode;
use crate::link::Link;
use crate::text::base64;

const CLOUDFRONT: &str = "CloudFront";

const SIGNERS: [(&str, &str); 3] = [
    ("Key-Pair-Id", CLOUDFRONT),
    ("AWSAccessKeyId", "AWS SigV2"),
    ("GoogleAccessId", "Google Cloud V2"),
];

pub fn recognise(link: &Link) -> Option<Summary> {
    param(link, "Signature")?;
    let (signer, title) =
        SIGNERS.iter().find_map(|(name, title)| Some((param(link, name)?, *title)))?;
    let signer = SummaryField::text(Label::Signer, signer);
    let moment = |seconds: Option<String>, kind| Moment::at(seconds?.parse().ok()?, kind);
    let Some(policy) = param(link, "Policy").filter(|_| title == CLOUDFRONT) else {
        let end = SummaryField::time(
            Label::ValidUntil,
            moment(param(link, "Expires"), TimeKind::Expiry),
        )?;
        let is_temporary = param(link, "x-amz-security-token").is_some();
        let end = end.with(is_temporary.then_some(Fact::EndsWithCredentials));
        let method = (title != CLOUDFRONT)
            .then(|| SummaryField::fact_only(Label::Method, Fact::MethodNotInLink));
        return Some(Summary::new(SummaryKind::Signed, title, &mut [signer, method, Some(end)]));
    };
    let policy = base64::text(&policy.replace('_', "=").replace('~', "/"))?;
    let JsonNode::Array(statements) = JsonNode::parse(&policy).ok()?.get("Statement")? else {
        return None;
    };
    let statement = statements.first()?;
    let condition = |test, key| lookup(statement, &["Condition", test, key]);
    let fields = &mut [
        SummaryField::text(Label::Resource, lookup(statement, &["Resource"])),
        signer,
        SummaryField::text(Label::AllowedAddress, condition("IpAddress", "AWS:SourceIp")),
        SummaryField::time(
            Label::ValidFrom,
            moment(condition("DateGreaterThan", "AWS:EpochTime"), TimeKind::Other),
        ),
        SummaryField::time(
            Label::ValidUntil,
            moment(condition("DateLessThan", "AWS:EpochTime"), TimeKind::Expiry),
        ),
    ];
    Some(Summary::new(SummaryKind::Signed, title, fields))
}

fn lookup(json: &str, keys: &[&str]) -> Option<String> {
    match keys.iter().try_fold(JsonNode::parse(json).ok()?, |node, key| node.get(key))? {
        JsonNode::String(text) => Some(text),
        JsonNode::Literal(text) => Some(text.to_owned()),
        JsonNode::Object(_) | JsonNode::Array(_) => None,
    }
}
