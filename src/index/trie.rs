use super::Interner;

/// Values by sequences of symbols, such as a word's characters. A sequence that no entry starts
/// with is given up at its first wrong symbol.
pub struct Trie<T> {
    /// An edge's number is that of the node that it leads to.
    edges: Interner,
    values: Vec<T>,
}

const ROOT: usize = u32::MAX as usize;

fn edge(node: usize, symbol: u32) -> u64 {
    (node as u64) << 32 | u64::from(symbol)
}

impl<T: Default> Trie<T> {
    pub fn with_capacity(nodes: usize) -> Self {
        Self { edges: Interner::with_capacity(nodes), values: Vec::with_capacity(nodes) }
    }

    /// `None` for the empty sequence.
    pub fn entry(&mut self, symbols: impl Iterator<Item = u32>) -> Option<&mut T> {
        let node = symbols.fold(ROOT, |node, symbol| {
            let next = self.edges.number(edge(node, symbol));
            if next == self.values.len() {
                self.values.push(T::default());
            }
            next
        });
        self.values.get_mut(node)
    }

    /// The value after one symbol, after two, and so on. It is the default where no entry ends.
    #[inline]
    pub fn along(&self, symbols: impl Iterator<Item = u32>) -> impl Iterator<Item = &T> {
        symbols.scan(ROOT, |node, symbol| {
            *node = self.edges.get(edge(*node, symbol))?;
            Some(&self.values[*node])
        })
    }
}
