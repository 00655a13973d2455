//! Azure's shared access signatures.

use super::fact::{Fact, Right, SasScope};
use super::moment::{Moment, TimeKind};
use super::summary::{Label, Summary, SummaryField, SummaryKind, param};
use crate::link::Link;

/// The most letters of one parameter that are explained. No signature has more different ones.
const MAX_LETTERS: usize = 20;

pub fn recognise(link: &Link) -> Option<Summary> {
    param(link, "sig")?;
    ["sv", "sp", "sr"].iter().find_map(|name| param(link, name))?;
    let policy = SummaryField::text(Label::Policy, param(link, "si"));
    let end = expiry_field(link);
    // Only a stored policy can stand in for the expiry.
    if end.is_none() && (policy.is_none() || param(link, "se").is_some()) {
        return None;
    }
    let starts = ["st", "skt"].iter().filter_map(|name| moment(link, name, TimeKind::Other));
    let code = param(link, "sr");
    let resource = code.as_deref().and_then(resource).map(Fact::Scope);
    let fields = &mut [
        spelled_out(Label::Permissions, param(link, "sp"), |letter| {
            right(letter, code.is_some()).map(Fact::Right)
        }),
        SummaryField::text(Label::Resource, code).map(|field| field.with(resource)),
        spelled_out(Label::Service, param(link, "ss"), service),
        spelled_out(Label::Resource, param(link, "srt"), resource_type),
        SummaryField::text(Label::Signer, param(link, "skoid")),
        policy.map(|field| field.with([Fact::PolicyOnServer])),
        SummaryField::text(Label::AllowedAddress, param(link, "sip")),
        SummaryField::time(Label::ValidFrom, starts.max_by_key(|start| start.seconds())),
        end,
    ];
    Some(Summary::new(SummaryKind::Signed, "Azure SAS", fields))
}

fn moment(link: &Link, name: &str, kind: TimeKind) -> Option<Moment> {
    Moment::parse(&param(link, name)?, kind)
}

/// When the link expires. A user delegation signature ends with its key at the latest.
fn expiry_field(link: &Link) -> Option<SummaryField> {
    let expiry = moment(link, "se", TimeKind::Expiry)?;
    match moment(link, "ske", TimeKind::Expiry) {
        Some(key) if key.seconds() < expiry.seconds() => {
            Some(SummaryField::time(Label::ValidUntil, Some(key))?.with([Fact::KeyEndsFirst]))
        }
        _ => SummaryField::time(Label::ValidUntil, Some(expiry)),
    }
}

fn spelled_out(
    label: Label,
    letters: Option<String>,
    meaning: impl Fn(char) -> Option<Fact>,
) -> Option<SummaryField> {
    let fact = |letter| meaning(letter).unwrap_or(Fact::UnknownLetter(letter));
    let facts: Vec<_> = letters.as_ref()?.chars().take(MAX_LETTERS).map(fact).collect();
    Some(SummaryField::text(label, letters)?.with(facts))
}

/// The right that `letter` grants.
/// A signature for a queue or a whole account names no resource, and there `p` is another right.
fn right(letter: char, names_resource: bool) -> Option<Right> {
    Some(match letter {
        'r' => Right::Read,
        'a' => Right::Add,
        'c' => Right::Create,
        'w' => Right::Write,
        'd' => Right::Delete,
        'x' => Right::DeleteVersion,
        'y' => Right::DeletePermanently,
        'l' => Right::List,
        'u' => Right::Update,
        't' => Right::Tags,
        'f' => Right::FindByTags,
        'm' => Right::Move,
        'e' => Right::Execute,
        'o' => Right::SetOwner,
        'i' => Right::SetImmutability,
        'p' if names_resource => Right::SetPermissions,
        'p' => Right::Process,
        _ => return None,
    })
}

fn resource(code: &str) -> Option<SasScope> {
    Some(match code {
        "b" => SasScope::Blob,
        "bv" => SasScope::BlobVersion,
        "bs" => SasScope::BlobSnapshot,
        "c" => SasScope::Container,
        "d" => SasScope::Directory,
        "f" => SasScope::File,
        "s" => SasScope::Share,
        _ => return None,
    })
}

fn service(letter: char) -> Option<Fact> {
    Some(Fact::Scope(match letter {
        'b' => SasScope::Blob,
        'f' => SasScope::File,
        'q' => SasScope::Queue,
        't' => SasScope::Table,
        _ => return None,
    }))
}

fn resource_type(letter: char) -> Option<Fact> {
    Some(Fact::Scope(match letter {
        's' => SasScope::Service,
        'c' => SasScope::Container,
        'o' => SasScope::Object,
        _ => return None,
    }))
}
