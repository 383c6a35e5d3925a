/// The places below `length` that `passes` accepts. It takes no branch, so it is several times as
/// quick as `filter` where the processor cannot foresee the answers.
#[inline]
pub fn places_where(length: usize, passes: impl Fn(usize) -> bool) -> Vec<usize> {
    let (mut places, mut count) = (vec![0; length], 0);
    for at in 0..length {
        places[count] = at;
        count += usize::from(passes(at));
    }
    places.truncate(count);
    places
}
