//! What a button does.

use std::sync::Arc;

use bevy::{ecs::component::Mutable, prelude::*};

use super::style::Look;
use crate::game::{ground::clock::Now, services::sound::Sound};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(activate);
}

/// Any event converts into one, which sends it.
#[derive(Component, Clone)]
pub struct Action(Arc<dyn Fn(&mut Commands) + Send + Sync>);

type Change<R> = Arc<dyn Fn(&mut R) + Send + Sync>;

impl Action {
    pub fn new(act: impl Fn(&mut Commands) + Send + Sync + 'static) -> Self {
        Self(Arc::new(act))
    }

    pub fn run<M: 'static>(
        system: impl IntoSystem<(), (), M> + Copy + Send + Sync + 'static,
    ) -> Self {
        Self::new(move |commands| commands.run_system_cached(system))
    }

    pub fn run_with<T: Clone + Send + Sync + 'static, M: 'static>(
        system: impl IntoSystem<In<T>, (), M> + Copy + Send + Sync + 'static,
        input: T,
    ) -> Self {
        Self::new(move |commands| commands.run_system_cached_with(system, input.clone()))
    }

    /// Changes a resource.
    pub fn change<R: Resource<Mutability = Mutable>>(
        change: impl Fn(&mut R) + Send + Sync + 'static,
    ) -> Self {
        fn apply<R: Resource<Mutability = Mutable>>(
            In(change): In<Change<R>>,
            resource: Option<ResMut<R>>,
        ) {
            if let Some(mut resource) = resource {
                change(&mut resource);
            }
        }
        Self::run_with(apply::<R>, Arc::new(change) as Change<R>)
    }

    pub fn then(self, next: impl Into<Self>) -> Self {
        let next = next.into();
        Self::new(move |commands| {
            self.perform(commands);
            next.perform(commands);
        })
    }

    pub fn perform(&self, commands: &mut Commands) {
        (self.0)(commands);
    }
}

impl<E: for<'a> Event<Trigger<'a>: Default> + Clone> From<E> for Action {
    fn from(event: E) -> Self {
        Self::new(move |commands| commands.trigger(event.clone()))
    }
}

/// A button was clicked, or confirmed while it had the focus.
#[derive(EntityEvent)]
pub(super) struct Activated(pub Entity);

/// No button on this layer answers before this moment.
#[derive(Component)]
pub struct DeafUntil(pub Now);

fn activate(
    activated: On<Activated>,
    buttons: Query<(&Action, &Look)>,
    parents: Query<&ChildOf>,
    deaf_layers: Query<&DeafUntil>,
    now: Res<Now>,
    mut commands: Commands,
) {
    let layer = deaf_layers.get(parents.root_ancestor(activated.0));
    if let Ok((action, look)) = buttons.get(activated.0)
        && look.enabled
        && !layer.is_ok_and(|deaf| *now < deaf.0)
    {
        commands.write_message(Sound::Button);
        action.perform(&mut commands);
    }
}
