//! What the tests do with a table.

use urlens::records::{
    Destination, Export, Facet, FileOptions, Filter, Passwords, Row, Table, Term,
};

pub const FILE: Destination = Destination::File { prefers_semicolons: false };

pub fn param(name: &str) -> Facet {
    Facet::Param(name.into())
}

pub fn rows(table: &Table) -> Vec<Row> {
    (0..).map_while(|position| table.row(position, &[], Passwords::Masked)).collect()
}

pub fn counts(table: &mut Table, facet: Facet) -> Vec<String> {
    table.choose(Some(facet));
    while table.advance() {}
    let values = table.values(10, Passwords::Masked);
    values.iter().map(|value| format!("{} × {}", value.count, value.shown)).collect()
}

/// The numbers of the rows that pass `filter`.
pub fn filtered(table: &mut Table, filter: Filter) -> Vec<usize> {
    table.filter_by(filter);
    while table.advance() {}
    rows(table).iter().map(|row| row.line).collect()
}

pub fn add_file<'a>(
    table: &mut Table,
    options: FileOptions,
    chunks: impl IntoIterator<Item = &'a [u8]>,
) {
    table.begin(options);
    for mut chunk in chunks {
        while !chunk.is_empty() {
            chunk = &chunk[table.read(chunk)..];
            table.advance();
        }
    }
    table.finish();
    while table.advance() || table.check() {}
}

pub fn read_in_chunks<'a>(
    options: FileOptions,
    chunks: impl IntoIterator<Item = &'a [u8]>,
) -> Table {
    let mut table = Table::default();
    add_file(&mut table, options, chunks);
    table
}

fn term(term: Term) -> String {
    format!("{term:?}")
}

pub fn saved_rows(table: &Table, columns: &[&str], destination: Destination) -> String {
    let columns: Vec<_> = columns.iter().map(|&name| name.to_owned()).collect();
    written(table, Export::of_rows(table, &columns, destination, Passwords::Masked, Box::new(term)))
}

pub fn saved_counts(table: &Table) -> String {
    written(table, Export::of_counts(table, FILE, Passwords::Masked, Box::new(term)))
}

fn written(table: &Table, mut export: Export) -> String {
    std::iter::from_fn(|| export.next_piece(table)).collect()
}
