//! Stands in for `crc32fast` under `flate2`. The real crate carries a table of 16 KB that does not
//! compress, which every visitor would load. This one computes that table when a gzip is first opened.

use std::sync::LazyLock;

use crc::{CRC_32_ISO_HDLC, Crc, Table};

static CRC: LazyLock<Crc<u32, Table<16>>> =
    LazyLock::new(|| Crc::<u32, Table<16>>::new(&CRC_32_ISO_HDLC));

/// The CRC-32 of the bytes so far.
#[derive(Clone, Debug, Default)]
pub struct Hasher {
    checksum: u32,
    length: usize,
}

impl Hasher {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn update(&mut self, bytes: &[u8]) {
        // `crc` takes the register as it is before the last inversion, with its bits reversed.
        let mut digest = CRC.digest_with_initial((!self.checksum).reverse_bits());
        digest.update(bytes);
        self.checksum = digest.finalize();
        self.length = self.length.wrapping_add(bytes.len());
    }

    pub fn finalize(self) -> u32 {
        self.checksum
    }

    pub fn reset(&mut self) {
        *self = Self::new();
    }

    /// Goes on as if the bytes of `other` followed. A CRC is linear, so zeros can stand in for them.
    pub fn combine(&mut self, other: &Self) {
        let zeros = vec![0; other.length];
        self.update(&zeros);
        self.checksum ^= CRC.checksum(&zeros) ^ other.checksum;
    }
}
