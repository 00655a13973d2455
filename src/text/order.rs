/// A stable sort by `key`.
///
/// The standard sort is compiled again for every type and closure, at some 5 KB each. This one
/// sorts only numbers, so the page carries it once.
pub fn sort_by_key<T>(items: &mut Vec<T>, key: impl Fn(&T) -> usize) {
    let mut order: Vec<_> = items.iter().map(key).zip(0..).collect();
    order.sort_unstable();
    rearrange(items, order.into_iter().map(|(_, index)| index).collect());
}

/// Like [`sort_by_key`], for a key that is the bytes of a text.
pub fn sort_by_text<T>(items: &mut Vec<T>, key: fn(&T) -> &[u8]) {
    let mut order: Vec<_> = items.iter().map(key).zip(0..).collect();
    order.sort_unstable();
    let indices = order.into_iter().map(|(_, index)| index).collect();
    rearrange(items, indices);
}

fn rearrange<T>(items: &mut Vec<T>, indices: Vec<usize>) {
    let mut unsorted: Vec<_> = items.drain(..).map(Some).collect();
    items.extend(indices.into_iter().filter_map(|index| unsorted[index].take()));
}
