//! CloudFront's signed URLs, and the older signatures of S3 and Google that share their `Expires`.

use super::fact::Fact;
use super::moment::{Moment, Role};
use super::summary::{Field, Label, Summary, SummaryKind, param};
use crate::json::Node;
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
    let signer = Field::text(Label::Signer, signer);
    let moment = |seconds: Option<String>, role| Moment::at(seconds?.parse().ok()?, role);
    let Some(policy) = param(link, "Policy").filter(|_| title == CLOUDFRONT) else {
        let end = Field::time(Label::ValidUntil, moment(param(link, "Expires"), Role::Expiry))?;
        let is_temporary = param(link, "x-amz-security-token").is_some();
        let end = end.with(is_temporary.then_some(Fact::EndsWithCredentials));
        let method =
            (title != CLOUDFRONT).then(|| Field::remark(Label::Method, Fact::MethodNotInLink));
        return Some(Summary::new(SummaryKind::Signed, title, &mut [signer, method, Some(end)]));
    };
    let policy = base64::text(&policy.replace('_', "=").replace('~', "/"))?;
    let Node::Array(statements) = Node::parse(&policy).ok()?.get("Statement")? else { return None };
    let statement = statements.first()?;
    let condition = |test, key| lookup(statement, &["Condition", test, key]);
    let fields = &mut [
        Field::text(Label::Resource, lookup(statement, &["Resource"])),
        signer,
        Field::text(Label::AllowedAddress, condition("IpAddress", "AWS:SourceIp")),
        Field::time(
            Label::ValidFrom,
            moment(condition("DateGreaterThan", "AWS:EpochTime"), Role::Other),
        ),
        Field::time(
            Label::ValidUntil,
            moment(condition("DateLessThan", "AWS:EpochTime"), Role::Expiry),
        ),
    ];
    Some(Summary::new(SummaryKind::Signed, title, fields))
}

fn lookup(json: &str, keys: &[&str]) -> Option<String> {
    match keys.iter().try_fold(Node::parse(json).ok()?, |node, key| node.get(key))? {
        Node::String(text) => Some(text),
        Node::Literal(text) => Some(text.to_owned()),
        Node::Object(_) | Node::Array(_) => None,
    }
}
