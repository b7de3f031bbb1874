//! Numbers in as few bits as they need, the highest bit first.

#[derive(Default)]
pub(super) struct BitWriter {
    pub bytes: Vec<u8>,
    length: usize,
}

impl BitWriter {
    pub fn bits(&mut self, number: u64, width: u32) {
        for place in (0..width).rev() {
            if self.length.is_multiple_of(8) {
                self.bytes.push(0);
            }
            self.bytes[self.length / 8] |= ((number >> place & 1) as u8) << (7 - self.length % 8);
            self.length += 1;
        }
    }

    /// One of `count` choices, in truncated binary.
    pub fn choice(&mut self, index: usize, count: usize) {
        let (width, short) = widths(count as u64);
        match index as u64 {
            index if index < short => self.bits(index, width),
            index => self.bits(index + short, width + 1),
        }
    }

    /// A number below 2⁶², in Exp-Golomb: one of up to `usual_width` bits takes one bit more.
    pub fn number(&mut self, number: u64, usual_width: u32) {
        let raised = number + (1 << usual_width);
        self.bits(0, raised.ilog2() - usual_width);
        self.bits(raised, raised.ilog2() + 1);
    }
}

/// Gives `None` where the bits run out or make no sense.
pub(super) struct BitReader<'a> {
    bytes: &'a [u8],
    at: usize,
}

impl<'a> BitReader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, at: 0 }
    }

    pub fn bits(&mut self, width: u32) -> Option<u64> {
        let mut number = 0;
        for _ in 0..width {
            number = number << 1 | u64::from(self.bytes.get(self.at / 8)? >> (7 - self.at % 8) & 1);
            self.at += 1;
        }
        Some(number)
    }

    pub fn choice(&mut self, count: usize) -> Option<usize> {
        let (width, short) = (count > 0).then(|| widths(count as u64))?;
        Some(match self.bits(width)? {
            index if index < short => index,
            start => (start << 1 | self.bits(1)?) - short,
        } as usize)
    }

    pub fn number(&mut self, usual_width: u32) -> Option<u64> {
        let mut width = usual_width;
        while self.bits(1)? == 0 {
            width = Some(width + 1).filter(|&width| width < 62)?;
        }
        Some((1 << width | self.bits(width)?) - (1 << usual_width))
    }

    /// Whether only the zeros that fill the last byte are left.
    pub fn is_at_end(&mut self) -> bool {
        let left = self.bytes.len() * 8 - self.at;
        left < 8 && self.bits(left as u32) == Some(0)
    }
}

/// The width of the shorter codes among `count` choices, and how many choices get one.
fn widths(count: u64) -> (u32, u64) {
    let width = count.ilog2();
    (width, (2 << width) - count)
}
