//! Takes a sheet from LibreOffice through the table and back: `./x record spreadsheet`.

use std::fs;
use std::process::Command;

use serde_json::json;
use urlens::percent::sets;
use urlens::records::{Destination, Export, Facet, Filter, Passwords, Table};

use crate::Result;

const FOLDER: &str = "target/spreadsheet";
const SHEET: &str = r#"Campaña,Dirección,Nota
Año nuevo,https://e.example/?utm_source=news,bien
Café; y más,"https://e.example/niños?utm_source=a%C3%B1o&ll=40.4,-3.7","dos
líneas"
=1+1,https://e.example/?utm_source=%3D2%2B2,"“5 €”, ""o"" más"
Otoño,https://e.example/sin,-12
"#;
/// LibreOffice's numbers for two encodings.
const WINDOWS_1252: u8 = 1;
const UTF_8: u8 = 76;

pub fn record() -> Result<()> {
    fs::create_dir_all(format!("{FOLDER}/out"))?;
    let mut lines = String::new();
    for (delimiter, encoding) in [(b';', WINDOWS_1252), (b',', UTF_8)] {
        let sheet = convert(SHEET, &opening(b',', false), &saving(delimiter, encoding))?;
        let saved = filtered_and_saved(&sheet);
        let shown = convert(&saved, &opening(delimiter, true), &saving(b'\t', UTF_8))?;
        let formulas = |csv: &str| -> Result<usize> {
            let document = convert(csv, &opening(delimiter, true), "fods")?;
            Ok(String::from_utf8(document)?.matches("table:formula=").count())
        };
        let line = json!({
            "sheet": sets::FRAGMENT.and("%").encode(&sheet),
            "saved": saved,
            "cells": cells(&String::from_utf8(shown)?),
            "formulas": formulas(&saved)?,
            "formulas_unguarded": formulas(&saved.replace('\'', ""))?,
        });
        lines += &format!("{line}\n");
    }
    Ok(fs::write("tests/recorded-spreadsheet.jsonl", lines)?)
}

/// The filter options that open a CSV in UTF-8. The last says whether formulas are run.
fn opening(delimiter: u8, runs_formulas: bool) -> String {
    format!("CSV:{delimiter},34,{UTF_8},1,,0,false,false,false,false,false,0,{runs_formulas}")
}

fn saving(delimiter: u8, encoding: u8) -> String {
    format!("csv:Text - txt - csv (StarCalc):{delimiter},34,{encoding},1")
}

/// Has LibreOffice open `csv` and save it in `format`.
fn convert(csv: &str, options: &str, format: &str) -> Result<Vec<u8>> {
    let input = format!("{FOLDER}/sheet.csv");
    fs::write(&input, csv)?;
    let output = Command::new("soffice")
        .args(["--headless", &format!("--infilter={options}"), "--convert-to", format])
        .args(["--outdir", &format!("{FOLDER}/out"), &input])
        .output()?;
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).into());
    }
    let extension = format.split(':').next().unwrap_or(format);
    Ok(fs::read(format!("{FOLDER}/out/sheet.{extension}"))?)
}

/// The rows of `sheet` whose `utm_source` is not `news`, with a column for it.
fn filtered_and_saved(sheet: &[u8]) -> String {
    let (mut table, mut filter) = (Table::of_bytes(sheet), Filter::default());
    let source = Facet::Param("utm_source".into());
    filter.toggle(&source, Some("news".into()));
    filter.invert(&source);
    table.filter_by(filter);
    while table.advance() {}
    let (destination, wording) =
        (Destination::File { prefers_semicolons: false }, |term| format!("{term:?}"));
    let mut export = Export::of_rows(
        &table,
        &["utm_source".into()],
        destination,
        Passwords::Masked,
        Box::new(wording),
    );
    std::iter::from_fn(|| export.next_piece(&table)).collect()
}

/// The cells of `text`, which has tabs between them.
fn cells(text: &str) -> Vec<Vec<String>> {
    let mut reader = csv_core::ReaderBuilder::new().delimiter(b'\t').build();
    let (mut rows, mut row, mut rest) = (Vec::new(), Vec::new(), text.as_bytes());
    let mut cell = vec![0; text.len()];
    while !rest.is_empty() {
        let (result, read, written) = reader.read_field(rest, &mut cell);
        row.push(String::from_utf8_lossy(&cell[..written]).into_owned());
        if result == (csv_core::ReadFieldResult::Field { record_end: true }) {
            rows.push(std::mem::take(&mut row));
        }
        rest = &rest[read..];
    }
    rows
}
