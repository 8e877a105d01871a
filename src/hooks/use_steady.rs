use yew::prelude::*;

/// A callback that stays equal from one render to the next, and calls the one last given. A
/// component that takes it as a prop is then not drawn again for its sake.
#[hook]
pub fn use_steady<In: 'static>(callback: Callback<In>) -> Callback<In> {
    let latest = use_mut_ref(Callback::noop);
    latest.replace(callback);
    use_callback((), move |input, ()| {
        // The call may draw the component again, which replaces it.
        let callback = latest.borrow().clone();
        callback.emit(input);
    })
}
