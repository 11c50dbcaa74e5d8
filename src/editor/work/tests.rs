use std::time::Instant;

use super::*;
use crate::editor::document::Document;

const PATIENCE: Duration = Duration::from_secs(60);

fn workers() -> (Workers, Document) {
    (Workers::new(Arc::new(|| {})), Document::of_levels(Vec::new()))
}

fn spec(priority: Priority) -> TaskSpec {
    TaskSpec::new(priority, Subject::Outside)
}

fn all_results<T>(task: &mut Task<T>, document: &Document) -> Vec<T> {
    let mut results = Vec::new();
    let started = Instant::now();
    while task.is_pending() {
        assert!(started.elapsed() < PATIENCE, "the task never ended");
        results.extend(task.take(document));
        thread::yield_now();
    }
    results
}

/// Holds the searches' thread until it is cancelled, and then ends with `result`.
fn blocker<T: Send + 'static>(workers: &mut Workers, result: Result<T, Cancelled>) -> Task<T> {
    let (started, has_started) = mpsc::channel();
    let task = workers.run(spec(Priority::Pointer), move |worker| {
        started.send(()).unwrap();
        while worker.control.check().is_ok() {
            thread::yield_now();
        }
        result
    });
    has_started.recv_timeout(PATIENCE).unwrap();
    task
}

#[test]
fn a_panic_is_reported_and_the_thread_goes_on() {
    let (mut workers, document) = workers();
    let mut first = workers.run::<()>(spec(Priority::Pointer), |_| panic!("a bug"));
    let mut second = workers.run(spec(Priority::Map), |_| Ok("fine"));
    assert_eq!(all_results(&mut first, &document), []);
    assert_eq!(all_results(&mut second, &document), ["fine"]);
    assert_eq!(Vec::from_iter(workers.interruptions()), [Interruption::Panicked("a bug".into())]);
}

#[test]
fn the_newest_task_cancels_the_one_that_it_replaces() {
    let (mut workers, document) = workers();
    let mut task = blocker(&mut workers, Ok("stale"));
    assert!(task.is_pending());
    task = workers.run(spec(Priority::Pointer), |_| Ok("newest"));
    assert_eq!(all_results(&mut task, &document), ["newest"]);
}

#[test]
fn a_cancelled_task_does_not_end_its_thread() {
    let (mut workers, document) = workers();
    drop(blocker::<()>(&mut workers, Err(Cancelled)));
    let mut gives_up = workers.run::<()>(spec(Priority::Pointer), |_| Err(Cancelled));
    assert_eq!(all_results(&mut gives_up, &document), []);
    let mut next = workers.run(spec(Priority::Pointer), |_| Ok(1));
    assert_eq!(all_results(&mut next, &document), [1]);
}

#[test]
fn urgent_work_goes_first_and_a_verdict_waits_for_no_search() {
    let (mut workers, document) = workers();
    let blocker = blocker(&mut workers, Ok(()));
    let counter = Arc::new(AtomicU64::new(0));
    let [mut pack, mut map, mut verdict] =
        [Priority::Pack, Priority::Map, Priority::Verdict].map(|priority| {
            let counter = Arc::clone(&counter);
            workers.run(spec(priority), move |_| Ok(counter.fetch_add(1, Ordering::Relaxed)))
        });
    assert_eq!(all_results(&mut verdict, &document), [0]);
    drop(blocker);
    assert_eq!([&mut map, &mut pack].map(|task| all_results(task, &document)), [[1], [2]]);
}

#[test]
fn a_result_is_not_handed_to_another_document_or_level() {
    let (mut workers, mut document) = workers();
    let subjects = [Subject::open_level(&document), Subject::document(&document)];
    let [mut for_level, mut for_document, mut for_old_document] = [0, 1, 1].map(|nth| {
        workers.run(
            TaskSpec::new(Priority::Reading, subjects[nth])
                .shown_as(Activity::new(phrase!("editor-work-importing"))),
            |_| Ok(()),
        )
    });
    document.delete_selected();
    document.insert(phrase!("undo-add-level"), 1, vec![document.level().clone()]).unwrap();
    assert_eq!(all_results(&mut for_level, &document), []);
    assert_eq!(all_results(&mut for_document, &document), [()]);
    assert_eq!(all_results(&mut for_old_document, &Document::of_levels(Vec::new())), []);
    assert_eq!(
        Vec::from_iter(workers.interruptions()),
        vec![Interruption::Cancelled(Activity::new(phrase!("editor-work-importing"))); 2]
    );
}

#[test]
fn closing_hurries_a_write_and_waits_for_it() {
    let (mut workers, _) = workers();
    let (wrote, has_written) = mpsc::channel();
    drop(workers.run(spec(Priority::Writing), move |worker| {
        wrote.send(worker.pause(PATIENCE)).unwrap();
        Ok(())
    }));
    drop(workers);
    assert_eq!(has_written.try_recv(), Ok(Err(Cancelled)));
}
