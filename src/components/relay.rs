use yew::Callback;

/// [`Callback::filter_reform`] without its result, which no listener or prop takes.
pub fn relay<In, Out: 'static>(
    to: &Callback<Out>,
    convert: impl Fn(In) -> Option<Out> + 'static,
) -> Callback<In> {
    let to = to.clone();
    Callback::from(move |input| {
        if let Some(output) = convert(input) {
            to.emit(output);
        }
    })
}
