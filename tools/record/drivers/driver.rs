//! Answers the requests of tools/record with the crates' functions.

fn result(id: &str, text: &str) -> Option<String> {
    Some(match id {
        "encode rust.form_urlencoded" => form_urlencoded::byte_serialize(text.as_bytes()).collect(),
        "encode rust.urlencoding" => urlencoding::encode(text).into_owned(),
        "decode rust.form_urlencoded" => {
            let query = format!("v={}", text.replace('&', "%26"));
            form_urlencoded::parse(query.as_bytes()).next()?.1.into_owned()
        }
        _ => urlencoding::decode(text).ok()?.into_owned(),
    })
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("{}", std::env::args().nth(1).unwrap_or_default());
    for line in std::io::stdin().lines() {
        let line = line?;
        let (id, digits) = line.split_once('\t').ok_or("expected a tab")?;
        let byte = |at| u8::from_str_radix(&digits[at..at + 2], 16);
        let bytes = (0..digits.len()).step_by(2).map(byte).collect::<Result<Vec<_>, _>>()?;
        match result(id, str::from_utf8(&bytes)?) {
            Some(text) => println!(
                "bytes {}",
                text.bytes().map(|byte| format!("{byte:02x}")).collect::<String>()
            ),
            None => println!("error FromUtf8Error"),
        }
    }
    Ok(())
}
