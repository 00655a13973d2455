//! A server on loopback that notes each request as it arrives.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::sync::mpsc::{Receiver, channel};
use std::thread;

use serde_json::{Value, json};

pub struct Server {
    pub port: u16,
    arrived: Receiver<Value>,
}

impl Server {
    pub fn start() -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
        let (port, (sender, arrived)) = (listener.local_addr()?.port(), channel());
        thread::spawn(move || {
            for mut stream in listener.incoming().flatten() {
                // It is noted before curl gets its answer, and so before curl ends.
                if let Ok(request) = read(&stream) {
                    _ = sender.send(request);
                }
                _ = stream.write_all(b"HTTP/1.1 204 No Content\r\nConnection: close\r\n\r\n");
            }
        });
        Ok(Self { port, arrived })
    }

    /// The requests since the last call.
    pub fn take(&self) -> Vec<Value> {
        self.arrived.try_iter().collect()
    }
}

fn read(stream: &TcpStream) -> io::Result<Value> {
    let mut reader = BufReader::new(stream);
    let mut head = Vec::new();
    while !head.ends_with(b"\r\n\r\n") && reader.read_until(b'\n', &mut head)? > 0 {}
    let head = String::from_utf8_lossy(&head);
    // Node writes the names of its headers in lower case.
    let field = |start: &str| {
        let has_start = |line: &&str| line.to_lowercase().starts_with(&start.to_lowercase());
        head.lines().find(has_start).map(|line| &line[start.len()..])
    };
    let mut body =
        vec![0; field("Content-Length: ").and_then(|length| length.parse().ok()).unwrap_or(0)];
    reader.read_exact(&mut body)?;

    // curl draws its boundary at random.
    let boundary = field("Content-Type: multipart/form-data; boundary=------------------------");
    let steady =
        |text: &str| boundary.map_or_else(|| text.to_owned(), |own| text.replace(own, "boundary"));
    let (head, body) = (steady(&head), steady(&String::from_utf8_lossy(&body)));
    let mut lines = head.lines();
    let start: Vec<_> = lines.next().unwrap_or_default().split(' ').collect();
    let headers: Vec<_> = lines
        .filter_map(|line| line.split_once(':'))
        .map(|(name, value)| [name, value.trim()])
        .collect();
    Ok(json!({ "method": start.first(), "target": start.get(1), "headers": headers, "body": body }))
}
