//! What the Servers tab calls out, and Query ⇄ JSON.

use urlens::charset::Choice;
use urlens::json::Syntax;
use urlens::servers::conventions::Convention::{Brackets, Commas, Dots, Repeated};
use urlens::servers::conventions::{Cause, MAX_VALUES};
use urlens::servers::grid::{self, Grid};
use urlens::servers::{Loss, PARSERS, RACK_2, read_by_all};

#[test]
fn equal_readings_are_merged() {
    let sizes =
        |query| read_by_all(query).iter().map(|group| group.parsers.len()).collect::<Vec<_>>();
    assert_eq!(sizes("q=red+wine&2=%C3%B1"), [9]);
    assert_eq!(sizes("t=a&t=b"), [7, 2]);
}

#[test]
fn rack_2_is_there_only_where_it_differs() {
    let has_it = |query| read_by_all(query).iter().any(|group| group.parsers.contains(&&RACK_2));
    assert_eq!([has_it("a=1&b[]=2"), has_it("a=1;b=2"), has_it("[a]=1")], [false, true, true]);
}

#[test]
fn an_error_is_blamed_on_its_own_parameter() {
    let grid = Grid::of("a=1&b=50%", 9);
    let rack = grid.columns.iter().position(|own| own.parsers.contains(&&PARSERS[5])).unwrap();
    let causes = [0, 1].map(|row| grid.rows[row].cells[rack].clone().unwrap().causes);
    assert_eq!(
        causes,
        [[grid::Disagreement::Refused], [grid::Disagreement::Raises("InvalidParameterError")]]
    );
}

#[test]
fn names_that_are_merged_are_not_said_to_be_lost() {
    let grid = Grid::of("id=1&ID=2", 9);
    let causes = [0, 1].map(|row| grid.rows[row].cells[1].clone().unwrap().causes);
    assert_eq!(
        causes,
        [[grid::Disagreement::Merged], [grid::Disagreement::Lost(Loss::Renamed("id".into()))]]
    );
}

#[test]
fn dropped_and_renamed_parameters_are_called_out() {
    let losses = |index: usize| {
        PARSERS[index].read("a.b=1&c=&d=1;2&e=%&f=1&f=2&__proto__=1").unwrap().losses
    };
    assert_eq!(losses(0), []);
    assert_eq!(losses(1), [("__proto__".into(), Loss::Reserved)]);
    assert_eq!(
        losses(2),
        [("a.b".into(), Loss::Renamed("a_b".into())), ("f".into(), Loss::Overwritten)]
    );
    assert_eq!(losses(3), [("c".into(), Loss::Blank)]);
    assert_eq!(losses(4), [("d".into(), Loss::Semicolon), ("e".into(), Loss::BadEscape)]);
}

#[test]
fn express_4_keeps_a_long_list_and_the_name_constructor() {
    let read = |query: &str| PARSERS[1].read(query).unwrap().value.compact();
    assert_eq!(
        read(&["id=1"; 25].join("&")),
        format!(r#"{{"id": [{}]}}"#, [r#""1""#; 25].join(", "))
    );
    assert_eq!(read("constructor=x"), r#"{"constructor": "x"}"#);
}

#[test]
fn what_is_not_modelled_is_not_guessed() {
    assert_eq!(PARSERS[1].read("a[12345678901234567]=1"), None);
    assert_eq!(PARSERS[0].read(&format!("{}=1&", "a".repeat(100)).repeat(501)), None);
    assert!(read_by_all(&"a=1&".repeat(1_001)).iter().all(|group| group.reading.is_none()));
}

#[test]
fn each_convention_goes_both_ways() {
    let nested = r#"{"a":["1","x,&"],"b":{"c":[{"d":"ñ"},{"d":null}]}}"#;
    let flat = r#"{"a":["1","x,&"],"b.c[]":null}"#;
    for (convention, json, query) in [
        (Repeated, flat, "a=1&a=x%2C%26&b.c%5B%5D"),
        (Commas, flat, "a=1,x%2C%26&b.c%5B%5D"),
        (Brackets, nested, "a[]=1&a[]=x%2C%26&b[c][0][d]=%C3%B1&b[c][1][d]"),
        (Dots, nested, "a.0=1&a.1=x%2C%26&b.c.0.d=%C3%B1&b.c.1.d"),
    ] {
        assert_eq!(convention.to_query(json).unwrap(), query);
        assert_eq!(
            convention.to_json(query, Choice::Automatic).unwrap().replace([' ', '\n'], ""),
            json
        );
    }
    assert_eq!(
        Repeated.to_query("\r\n { \"n\": 1.10, \"n\": true }\r\n").unwrap(),
        "n=1.10&n=true"
    );
}

#[test]
fn a_problem_has_a_place_and_a_cause() {
    for (convention, json, cause, character) in [
        (Brackets, r#"{"ñ":1,}"#, Cause::Syntax(Syntax::Key), 8),
        (Brackets, "{\n \"a\" 1}", Cause::Syntax(Syntax::Colon), 6),
        (Brackets, r#"{"a":[1 2]}"#, Cause::Syntax(Syntax::Comma), 9),
        (Brackets, r#"{"a":"#, Cause::Syntax(Syntax::Unfinished), 6),
        (Brackets, r#"{"a":'b'}"#, Cause::Syntax(Syntax::Value), 6),
        (Brackets, r#"{"a":"\x"}"#, Cause::Syntax(Syntax::String), 8),
        (Brackets, "{} x", Cause::Syntax(Syntax::Trailing), 4),
        (Brackets, " [1]", Cause::NotAnObject, 2),
        (Brackets, r#"{"a":[]}"#, Cause::Empty, 6),
        (Repeated, r#"{"a":[1,{"b":1}]}"#, Cause::Nested, 9),
        (Commas, r#"{"a":[1,null]}"#, Cause::NullInList, 6),
        (Dots, r#"{"a.b":1}"#, Cause::AmbiguousKey, 8),
    ] {
        let problem = convention.to_query(json).unwrap_err();
        assert_eq!((problem.cause, problem.position.character), (cause, character), "{json}");
    }
    let clash = Brackets.to_json("a=1&a[b]=2", Choice::Automatic).unwrap_err();
    assert_eq!((clash.cause, clash.position.character), (Cause::Clash, 5));
}

#[test]
fn a_vast_list_is_refused() {
    let list =
        |count| Commas.to_json(&format!("ids=1{}", ",1".repeat(count - 1)), Choice::Automatic);
    assert_eq!(list(MAX_VALUES).unwrap().matches('1').count(), MAX_VALUES);
    assert_eq!(list(MAX_VALUES + 1).unwrap_err().cause, Cause::TooLarge);
}

#[test]
fn each_cell_that_differs_has_its_cause() {
    use grid::Disagreement::{BracketsNest, Lost, RawBytes, Undecoded};
    let causes = |query| {
        let cells = Grid::of(query, 9).rows.remove(0).cells.into_iter().flatten();
        cells.filter(|cell| cell.differs).flat_map(|cell| cell.causes).collect::<Vec<_>>()
    };
    assert_eq!(causes("q=red+wine"), []);
    assert_eq!(causes("a[]=1&a[]=2"), [BracketsNest]);
    assert_eq!(causes("q=a%F1o"), [Undecoded, RawBytes]);
    assert_eq!(causes("c=&a=1"), [Lost(Loss::Blank)]);
    assert_eq!(causes("a_b=1&a.b=2"), [Lost(Loss::Overwritten)]);
}

#[test]
fn a_long_grid_keeps_the_rows_that_differ() {
    let grid = Grid::of("a=1&b=2&c=3&d.e=4", 2);
    assert_eq!((&*grid.rows[0].name, &*grid.rows[1].name, grid.omitted), ("d.e", "a", 2));
}
