//! The buffer into which a source puts the words that it finds.

/// So many slots are copied by one or two instructions.
pub(crate) const COPIED_AT_ONCE: usize = 8;

/// The slots found so far, shelf after shelf. A source sees only those of the current shelf.
///
/// The buffer is longer than its contents, so that hot loops can write first
/// and decide afterwards, with no branch to mispredict.
#[derive(Default)]
pub(crate) struct Slots<T = u32> {
    buffer: Vec<T>,
    shelf_start: usize,
    len: usize,
}

impl<T: Copy + Default> Slots<T> {
    /// The slots of every shelf.
    #[inline]
    pub fn all(&self) -> &[T] {
        &self.buffer[..self.len]
    }

    #[inline]
    pub fn all_mut(&mut self) -> &mut [T] {
        &mut self.buffer[..self.len]
    }

    /// Keeps the first `count` slots of all, and starts another shelf.
    #[inline]
    pub fn keep_first(&mut self, count: usize) {
        self.len = self.len.min(count);
        self.next_shelf();
    }

    /// The slots of the current shelf.
    #[inline]
    pub fn current(&mut self) -> &mut [T] {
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

    /// Room for `most` more slots, for a hot loop.
    #[inline(always)]
    pub fn spare(&mut self, most: usize) -> Spare<'_, T> {
        if self.buffer.len() < self.len + most {
            self.buffer.resize(self.len + most, T::default());
        }
        Spare { room: &mut self.buffer[self.len..][..most], used: 0, len: &mut self.len }
    }

    #[inline]
    pub fn push(&mut self, slot: T) {
        self.spare(1).push_if(slot, true);
    }

    /// Adds the first `count` of some slots. A few are copied with no branch on their number, if
    /// `slots` goes on long enough.
    #[inline(always)]
    pub fn push_first(&mut self, slots: &[T], count: usize) {
        let mut spare = self.spare(count.max(COPIED_AT_ONCE));
        match slots.first_chunk::<COPIED_AT_ONCE>() {
            Some(few) if count <= COPIED_AT_ONCE => {
                spare.room[..COPIED_AT_ONCE].copy_from_slice(few)
            }
            _ => spare.room[..count].copy_from_slice(&slots[..count]),
        }
        spare.used = count;
    }

    /// Keeps the first `count` slots of the current shelf.
    #[inline]
    pub fn truncate(&mut self, count: usize) {
        self.len = self.len.min(self.shelf_start.saturating_add(count));
    }

    /// Keeps the slots of the current shelf that pass, in order.
    #[inline(always)]
    pub fn retain(&mut self, mut passes: impl FnMut(T) -> bool) {
        let Ok(()) = self.try_retain(
            #[inline(always)]
            |slot| Ok::<_, std::convert::Infallible>(passes(slot)),
        );
    }

    /// [`Self::retain`] for a test that reads distant memory. Nothing is written until 64 have been
    /// tested, so that the reads overlap.
    #[inline(always)]
    pub fn retain_far(&mut self, passes: impl Fn(T) -> bool) {
        let (slots, mut kept) = (self.current(), 0);
        for first in (0..slots.len()).step_by(64) {
            let (mut passed, end) = (0, slots.len().min(first + 64));
            for &slot in slots[first..end].iter().rev() {
                passed = 2 * passed + u64::from(passes(slot));
            }
            if kept + passed.count_ones() as usize == end {
                (kept, passed) = (end, 0);
            }
            while passed != 0 {
                slots[kept] = slots[first + passed.trailing_zeros() as usize];
                (kept, passed) = (kept + 1, passed & (passed - 1));
            }
        }
        self.truncate(kept);
    }

    /// [`Self::retain`] for a test that can fail.
    #[inline(always)]
    pub fn try_retain<E>(&mut self, mut passes: impl FnMut(T) -> Result<bool, E>) -> Result<(), E> {
        let (slots, mut kept) = (self.current(), 0);
        for next in 0..slots.len() {
            let slot = slots[next];
            slots[kept] = slot;
            kept += usize::from(passes(slot)?);
        }
        self.truncate(kept);
        Ok(())
    }
}

/// Room at the end of [`Slots`]. How much is used stays in a register until it is dropped.
pub(crate) struct Spare<'a, T> {
    room: &'a mut [T],
    used: usize,
    len: &'a mut usize,
}

impl<T> Drop for Spare<'_, T> {
    #[inline(always)]
    fn drop(&mut self) {
        *self.len += self.used;
    }
}

impl<T> Spare<'_, T> {
    /// Needs room for the slot, kept or not.
    #[inline(always)]
    pub fn push_if(&mut self, slot: T, keep: bool) {
        self.room[self.used] = slot;
        self.used += usize::from(keep);
    }

    /// Adds a slot for each set bit. Needs room for 64, and `slot_for` may be asked about bit 64.
    #[inline(always)]
    pub fn push_bits(&mut self, mut bits: u64, slot_for: impl Fn(u32) -> T) {
        let count = bits.count_ones() as usize;
        // Four at a time, past the end if need be: the loop then runs once for most values.
        for four in self.room[self.used..self.used + 64].as_chunks_mut::<4>().0 {
            for slot in four {
                *slot = slot_for(bits.trailing_zeros());
                bits &= bits.wrapping_sub(1);
            }
            if bits == 0 {
                break;
            }
        }
        self.used += count;
    }
}

impl Extend<u32> for Slots {
    fn extend<I: IntoIterator<Item = u32>>(&mut self, slots: I) {
        self.buffer.truncate(self.len);
        self.buffer.extend(slots);
        self.len = self.buffer.len();
    }
}
