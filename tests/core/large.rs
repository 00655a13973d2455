//! Inputs that punish quadratic work give their right results. `./x bench` times them.

use urlens::charset::Choice;
use urlens::repairs::Repair;
use urlens::servers::conventions::Convention;
use urlens::servers::read_by_all;

use crate::support::User;

#[test]
fn a_long_run_of_log_escapes() {
    let text = format!("/?a={}", r"\x41".repeat(400_000));
    assert_eq!(Repair::Log.apply(&text), None);
    assert_eq!(Repair::Log.force(&text), Some(format!("/?a={}", "A".repeat(400_000))));
}

#[test]
fn many_names_with_high_indices() {
    let params: Vec<_> =
        (0..999).map(|index| format!("a{index}[999][999][999][999][999]=1")).collect();
    assert!(read_by_all(&params.join("&")).iter().all(|group| group.reading.is_some()));
}

#[test]
fn a_long_name_with_many_values() {
    let query = format!("{}={}", "a".repeat(570_000), ",".repeat(30_000));
    let json = Convention::Commas.to_json(&query, Choice::Automatic).unwrap();
    assert_eq!(json.matches("\"\"").count(), 30_001);
}

#[test]
fn a_media_type_with_many_parameters() {
    let header: String = (0..160_000).map(|index| format!(";a{index}=1")).collect();
    let parts = User::pasting(&format!("data:text/plain{header},hi")).breakdown().parts;
    assert_eq!(parts.iter().map(|part| part.kind.id()).collect::<Vec<_>>(), ["scheme", "path"]);
}
