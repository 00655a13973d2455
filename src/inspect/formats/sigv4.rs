//! AWS Signature Version 4, and Google Cloud's twin of it.

use super::{Candidate, Field, Label, Layer, LayerKind, Moment, Role};

const VENDORS: [(&str, &str); 2] = [("X-Amz-", "AWS SigV4"), ("X-Goog-", "Google Cloud V4")];

pub fn recognise(candidate: &Candidate) -> Option<Layer> {
    VENDORS.iter().find_map(|(prefix, title)| {
        let param = |name: &str| candidate.param(&[prefix, name].concat());
        param("Signature")?;
        let credential = param("Credential")?;
        let [key, _date, region, service, ..] = credential.split('/').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let start = Moment::parse(&param("Date")?, Role::Other)?;
        let lifetime = param("Expires").map(|seconds| seconds.parse::<u32>()).transpose().ok()?;
        let end = lifetime
            .and_then(|seconds| Moment::at(start.seconds() + i64::from(seconds), Role::Expiry));
        let fields = &mut [
            Field::text(Label::Service, format!("{service} · {region}")),
            Field::text(Label::Signer, key.to_owned()),
            Field::time(Label::ValidFrom, Some(start)),
            Field::time(Label::ValidUntil, end),
        ];
        Some(Layer::of_fields(LayerKind::Signed, title, fields))
    })
}
