//! The data that a layer was built from, so that it can follow that data by itself.

use std::any::TypeId;

use bevy::{ecs::change_detection::Tick, prelude::*};

/// Looks up when a resource or component last changed; `None` if it does not exist.
type Probe = fn(&World) -> Option<Tick>;

#[derive(Component, Default)]
pub(super) struct Sources(Vec<(TypeId, Probe, Option<Tick>)>);

impl Sources {
    pub fn resource<R: Resource>(&mut self, world: &World) {
        self.note(TypeId::of::<R>(), world, |world| {
            Some(world.get_resource_ref::<R>()?.last_changed())
        });
    }

    pub fn component<'w, C: Component, Marker: Component>(
        &mut self,
        world: &'w World,
    ) -> Option<&'w C> {
        self.note(TypeId::of::<(C, Marker)>(), world, |world| {
            Some(marked::<C, Marker>(world)?.last_changed())
        });
        marked::<C, Marker>(world).map(Ref::into_inner)
    }

    pub fn have_changed(&self, world: &World) -> bool {
        self.0.iter().any(|(_, probe, seen)| probe(world) != *seen)
    }

    fn note(&mut self, source: TypeId, world: &World, probe: Probe) {
        if self.0.iter().all(|(known, ..)| *known != source) {
            self.0.push((source, probe, probe(world)));
        }
    }
}

fn marked<C: Component, Marker: Component>(world: &World) -> Option<Ref<'_, C>> {
    let mut entities = world.try_query_filtered::<Entity, With<Marker>>()?;
    world.entity(entities.iter(world).next()?).get_ref()
}
