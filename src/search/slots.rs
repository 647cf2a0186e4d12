//! Where does a source put the words that it finds?

/// The slots found so far, shelf after shelf. A source sees only those of the current shelf.
///
/// The buffer is longer than its contents, so that hot loops can write first
/// and decide afterwards, with no branch to mispredict.
#[derive(Default)]
pub(crate) struct Slots {
    buffer: Vec<u32>,
    shelf_start: usize,
    len: usize,
}

impl Slots {
    /// The slots of every shelf.
    #[inline]
    pub fn all(&self) -> &[u32] {
        &self.buffer[..self.len]
    }

    /// The slots of the current shelf.
    #[inline]
    pub fn current(&mut self) -> &mut [u32] {
        &mut self.buffer[self.shelf_start..self.len]
    }

    pub fn capacity(&self) -> usize {
        self.buffer.capacity()
    }

    #[inline]
    pub fn next_shelf(&mut self) {
        self.shelf_start = self.len;
    }

    #[inline]
    pub fn clear(&mut self) {
        (self.shelf_start, self.len) = (0, 0);
    }

    /// Room for at least `count` more slots, to be kept with [`Self::advance`].
    #[inline]
    pub fn spare(&mut self, count: usize) -> &mut [u32] {
        if self.buffer.len() < self.len + count {
            self.buffer.resize(self.len + count, 0);
        }
        &mut self.buffer[self.len..]
    }

    #[inline]
    pub fn advance(&mut self, count: usize) {
        self.len += count;
    }

    #[inline]
    pub fn push(&mut self, slot: u32) {
        self.spare(1)[0] = slot;
        self.len += 1;
    }

    /// Keeps the first `count` slots of the current shelf.
    #[inline]
    pub fn truncate(&mut self, count: usize) {
        self.len = self.len.min(self.shelf_start.saturating_add(count));
    }

    /// Keeps the slots of the current shelf that pass, in order.
    #[inline]
    pub fn retain(&mut self, mut passes: impl FnMut(u32) -> bool) {
        let Ok(()) = self.try_retain(|slot| Ok::<_, std::convert::Infallible>(passes(slot)));
    }

    /// [`Self::retain`] for a test that can fail.
    #[inline]
    pub fn try_retain<E>(
        &mut self,
        mut passes: impl FnMut(u32) -> Result<bool, E>,
    ) -> Result<(), E> {
        let (slots, mut kept) = (self.current(), 0);
        for next in 0..slots.len() {
            let slot = slots[next];
            slots[kept] = slot;
            kept += usize::from(passes(slot)?);
        }
        self.truncate(kept);
        Ok(())
    }

    /// Adds `first + bit` for each set bit.
    #[inline(always)]
    pub fn push_bits(&mut self, first: u32, mut bits: u64) {
        let count = bits.count_ones() as usize;
        // Four at a time, past the end if need be: the loop then runs once for most values.
        for four in self.spare(64)[..64].as_chunks_mut::<4>().0 {
            for slot in four {
                *slot = first + bits.trailing_zeros();
                bits &= bits.wrapping_sub(1);
            }
            if bits == 0 {
                break;
            }
        }
        self.len += count;
    }
}

impl Extend<u32> for Slots {
    fn extend<I: IntoIterator<Item = u32>>(&mut self, slots: I) {
        self.buffer.truncate(self.len);
        self.buffer.extend(slots);
        self.len = self.buffer.len();
    }
}
