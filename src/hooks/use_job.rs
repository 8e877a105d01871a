use crate::worker::{Job, Reply, WorkerClient};
use yew::prelude::*;

/// The reply to a job, once a worker of this hook's own has done it. Another job cancels it.
#[hook]
pub fn use_job(job: Option<Job>) -> Option<Reply> {
    let client = use_memo((), |()| WorkerClient::default());
    let done = use_state(|| None::<(Job, Reply)>);
    let reply =
        done.as_ref().filter(|(answered, _)| Some(answered) == job.as_ref()).map(|(_, reply)| reply.clone());
    let known = reply.is_some();
    let set_done = done.setter();
    use_effect_with(job, move |job| match job.clone().filter(|_| !known) {
        Some(job) => {
            client.run(job.clone(), Callback::from(move |reply| set_done.set(Some((job.clone(), reply)))))
        }
        None => client.cancel(),
    });
    reply
}
