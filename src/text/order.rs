/// A stable sort by `key`.
///
/// The standard sort is compiled again for every type and closure, at some 5 KB each. This one
/// sorts only numbers, so the page carries it once.
pub fn sort_by_key<T>(items: &mut Vec<T>, key: impl Fn(&T) -> usize) {
    let mut order: Vec<_> = items.iter().map(key).zip(0..).collect();
    sort_pairs(&mut order);
    let mut unsorted: Vec<_> = items.drain(..).map(Some).collect();
    items.extend(order.into_iter().filter_map(|(_, index)| unsorted[index].take()));
}

fn sort_pairs(pairs: &mut [(usize, usize)]) {
    pairs.sort_unstable();
}
