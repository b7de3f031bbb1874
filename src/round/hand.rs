//! The props that a player holds. Each keeps its slot, and so its key, until it is used.

use super::Prop;

/// The props are listed in the order in which they were earned.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Hand(Vec<HeldProp>);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct HeldProp {
    pub prop: Prop,
    /// From 0, and below [`Hand::SLOTS`].
    pub slot: usize,
}

impl Hand {
    pub const SLOTS: usize = 3;

    pub fn in_slot(&self, slot: usize) -> Option<Prop> {
        Some(self.oldest_first().find(|it| it.slot == slot)?.prop)
    }

    pub fn oldest_first(&self) -> impl Iterator<Item = HeldProp> {
        self.0.iter().copied()
    }

    pub fn holds(&self, prop: Prop) -> bool {
        self.oldest_first().any(|it| it.prop == prop)
    }

    /// The one that the next prop goes into.
    pub fn empty_slot(&self) -> Option<usize> {
        (0..Self::SLOTS).find(|&slot| self.in_slot(slot).is_none())
    }

    /// Puts the prop into the first empty slot, and tells whether there was one.
    pub fn add(&mut self, prop: Prop) -> bool {
        let empty = self.empty_slot();
        self.0.extend(empty.map(|slot| HeldProp { prop, slot }));
        empty.is_some()
    }

    /// Takes out the oldest prop of this kind, and tells whether there was one.
    pub fn remove(&mut self, prop: Prop) -> bool {
        let oldest = self.oldest_first().position(|it| it.prop == prop);
        oldest.map(|index| self.0.remove(index)).is_some()
    }

    /// An action names a prop and not its slot. So this makes the pressed slot the one that
    /// [`remove`](Self::remove) empties, after the `leaving` props of that kind which are already
    /// spent. `None` if the slot is empty or is one of those.
    pub fn choose(&mut self, slot: usize, leaving: usize) -> Option<()> {
        let prop = self.in_slot(slot)?;
        let of_its_kind = self.0.iter_mut().filter(|it| it.prop == prop);
        let mut staying: Vec<_> = of_its_kind.skip(leaving).collect();
        let chosen = staying.iter().position(|it| it.slot == slot)?;
        (staying[chosen].slot, staying[0].slot) = (staying[0].slot, slot);
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Prop::{Compass, Mist, Shield};

    fn hand_of(props: [Prop; 3]) -> Hand {
        let mut hand = Hand::default();
        assert!(props.into_iter().all(|it| hand.add(it)));
        hand
    }

    fn slots(hand: &Hand) -> [Option<Prop>; 3] {
        [0, 1, 2].map(|it| hand.in_slot(it))
    }

    #[test]
    fn a_prop_stays_in_its_slot_and_a_new_one_fills_the_first_gap() {
        let mut hand = hand_of([Compass, Mist, Shield]);
        assert!(!hand.add(Mist) && hand.remove(Compass) && !hand.remove(Compass));
        assert_eq!(slots(&hand), [None, Some(Mist), Some(Shield)]);
        assert!(hand.add(Shield));
        assert_eq!(slots(&hand), [Some(Shield), Some(Mist), Some(Shield)]);
        assert_eq!(hand.oldest_first().next().map(|it| it.slot), Some(1));
    }

    #[test]
    fn of_two_equal_props_the_pressed_one_goes_and_cannot_be_pressed_twice() {
        let mut hand = hand_of([Compass, Mist, Compass]);
        assert!(hand.choose(2, 0).is_some() && hand.choose(2, 1).is_none());
        assert!(hand.choose(0, 1).is_some() && hand.remove(Compass));
        assert_eq!(slots(&hand), [Some(Compass), Some(Mist), None]);
    }
}
