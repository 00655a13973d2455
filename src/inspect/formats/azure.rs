//! Azure's shared access signatures.

use super::{Candidate, Field, Label, Layer, LayerKind, Moment, Role};

const RESOURCES: [(&str, &str); 7] = [
    ("b", "blob"),
    ("bv", "blob version"),
    ("bs", "blob snapshot"),
    ("c", "container"),
    ("d", "directory"),
    ("f", "file"),
    ("s", "share"),
];

pub fn recognise(candidate: &Candidate) -> Option<Layer> {
    candidate.param("sig")?;
    ["sv", "sp", "sr"].iter().find_map(|name| candidate.param(name))?;
    // With a stored policy, `si`, the times may be on the server instead.
    let end = match candidate.param("se") {
        Some(end) => Some(Moment::parse(&end, Role::Expiry)?),
        None => candidate.param("si").map(|_| None)?,
    };
    let resource = candidate.param("sr").map(|code| {
        RESOURCES
            .iter()
            .find(|(known, _)| *known == code)
            .map_or(code, |(_, name)| (*name).to_owned())
    });
    let fields = &mut [
        Field::text(Label::Permissions, candidate.param("sp")),
        Field::text(Label::Resource, resource),
        Field::text(Label::Signer, candidate.param("skoid")),
        Field::text(Label::AllowedAddress, candidate.param("sip")),
        Field::time(
            Label::ValidFrom,
            candidate.param("st").and_then(|start| Moment::parse(&start, Role::Other)),
        ),
        Field::time(Label::ValidUntil, end),
    ];
    Some(Layer::of_fields(LayerKind::Signed, "Azure SAS", fields))
}
