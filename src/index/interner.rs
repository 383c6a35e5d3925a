use super::key::scatter;

/// Numbers distinct 64-bit hashes from 0, in order of arrival.
pub struct Interner {
    /// Open addressing; a slot holds a number plus one, or 0 if it is free.
    slots: Vec<u32>,
    hashes: Vec<u64>,
}

impl Default for Interner {
    fn default() -> Self {
        Self::with_capacity(0)
    }
}

impl Interner {
    pub fn with_capacity(capacity: usize) -> Self {
        let slots = (capacity * 3).next_power_of_two().max(16);
        Self { slots: vec![0; slots], hashes: Vec::with_capacity(capacity) }
    }

    #[inline]
    fn probe(&self, hash: u64) -> Result<usize, usize> {
        let mask = self.slots.len() - 1;
        let mut slot = (scatter(hash) >> 36) as usize & mask;
        loop {
            match (self.slots[slot] as usize).checked_sub(1) {
                None => return Err(slot),
                Some(number) if self.hashes[number] == hash => return Ok(number),
                Some(_) => slot = (slot + 1) & mask,
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.hashes.is_empty()
    }

    #[inline]
    pub fn get(&self, hash: u64) -> Option<usize> {
        self.probe(hash).ok()
    }

    /// A new hash gets the number that equals the count of those before it.
    #[inline]
    pub fn number(&mut self, hash: u64) -> usize {
        self.probe(hash).unwrap_or_else(|slot| {
            self.hashes.push(hash);
            self.slots[slot] = self.hashes.len() as u32;
            if self.hashes.len() * 2 > self.slots.len() {
                self.grow();
            }
            self.hashes.len() - 1
        })
    }

    #[cold]
    fn grow(&mut self) {
        self.slots = vec![0; self.slots.len() * 2];
        for number in 0..self.hashes.len() {
            if let Err(slot) = self.probe(self.hashes[number]) {
                self.slots[slot] = number as u32 + 1;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_survive_growth() {
        let mut interner = Interner::with_capacity(0);
        for _ in 0..2 {
            for number in 0..1000 {
                assert_eq!(interner.number(number as u64 * 7), number);
            }
        }
        assert_eq!((interner.get(21), interner.get(22)), (Some(3), None));
    }
}
