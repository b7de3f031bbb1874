//! The data that a layer was built from, so that it can follow that data by itself.

use std::any::TypeId;

use bevy::{ecs::change_detection::Tick, prelude::*};

/// Looks up when a resource or component last changed; `None` if it does not exist.
type ChangeProbe = Box<dyn Fn(&World) -> Option<Tick> + Send + Sync>;

#[derive(Component, Default)]
pub(super) struct Sources(Vec<(TypeId, ChangeProbe, Option<Tick>)>);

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
        let owner = marked::<Marker>(world);
        self.note(TypeId::of::<(C, Marker)>(), world, move |world| {
            // Searching is slow, and this is asked in every frame.
            let same = owner.filter(|it| world.get::<Marker>(*it).is_some());
            let owner = world.entity(same.or_else(|| marked::<Marker>(world))?);
            Some(owner.get_ref::<C>()?.last_changed())
        });
        world.get(owner?)
    }

    pub fn have_changed(&self, world: &World) -> bool {
        self.0.iter().any(|(_, probe, seen)| probe(world) != *seen)
    }

    fn note(
        &mut self,
        source: TypeId,
        world: &World,
        probe: impl Fn(&World) -> Option<Tick> + Send + Sync + 'static,
    ) {
        if self.0.iter().all(|(known, ..)| *known != source) {
            let seen = probe(world);
            self.0.push((source, Box::new(probe), seen));
        }
    }
}

fn marked<Marker: Component>(world: &World) -> Option<Entity> {
    let mut entities = world.try_query_filtered::<Entity, With<Marker>>()?;
    entities.iter(world).next()
}

#[test]
fn a_component_is_followed_from_one_marked_entity_to_the_next() {
    #[derive(Component)]
    struct Marker;
    let mut world = World::new();
    let first = world.spawn(Marker).id();
    let mut sources = Sources::default();
    assert!(sources.component::<Name, Marker>(&world).is_none());
    world.despawn(first);
    assert!(!sources.have_changed(&world));
    world.spawn((Marker, Name::new("second")));
    assert!(sources.have_changed(&world));
}
