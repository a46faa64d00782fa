//! Positions in the lists that the simulation keeps. Each has a type of its own, so that one can't be
//! used for another list. Unlike an id, an index is never saved, and holds only until its list changes.

use index_vec::IndexVec;

use crate::amount::Amount;

index_vec::define_index_type! {
    /// A resource's position in the catalogue.
    pub struct ResourceIndex = u32;
}

index_vec::define_index_type! {
    /// A skill's position in the catalogue.
    pub struct SkillIndex = u32;
}

index_vec::define_index_type! {
    /// A room's position among the rooms, which are in order of id.
    pub struct RoomIndex = u32;
}

index_vec::define_index_type! {
    /// A dweller's position among the dwellers, who are in order of id.
    pub struct DwellerIndex = u32;
}

/// One amount for each resource of the catalogue.
pub type Amounts = IndexVec<ResourceIndex, Amount>;
