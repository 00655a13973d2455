use hmac::{Hmac, KeyInit, Mac};
use sha1::Sha1;
use sha2::{Digest, Sha256, Sha384, Sha512};

#[derive(Clone, Copy)]
pub enum HashFunction {
    Sha1,
    Sha256,
    Sha384,
    Sha512,
}

impl HashFunction {
    pub fn hmac(self, key: &[u8], text: &str) -> Vec<u8> {
        fn with<M: Mac + KeyInit>(key: &[u8], text: &str) -> Vec<u8> {
            // HMAC takes a key of any length.
            let Ok(mac) = M::new_from_slice(key) else { return Vec::new() };
            mac.chain_update(text).finalize().into_bytes().to_vec()
        }
        match self {
            Self::Sha1 => with::<Hmac<Sha1>>(key, text),
            Self::Sha256 => with::<Hmac<Sha256>>(key, text),
            Self::Sha384 => with::<Hmac<Sha384>>(key, text),
            Self::Sha512 => with::<Hmac<Sha512>>(key, text),
        }
    }
}

pub fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

pub fn sha256_hex(text: &str) -> String {
    hex(&Sha256::digest(text))
}
