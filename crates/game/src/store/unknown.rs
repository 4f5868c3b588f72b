use super::{Fields, Json, Stored, Unreadable};

/// The parts of the document that only a later release understands.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Unknown {
    pub fields: Fields,
    pub unfinished: Vec<Json>,
    pub finished: Vec<Json>,
}

impl Unknown {
    pub(super) fn fill_from(&mut self, other: &Unknown) {
        self.fields.fill_from(&other.fields);
        for (ours, theirs) in
            [(&mut self.unfinished, &other.unfinished), (&mut self.finished, &other.finished)]
        {
            let new: Vec<_> = theirs.iter().filter(|game| !ours.contains(game)).cloned().collect();
            ours.extend(new);
        }
    }

    /// Drops what was read from storage before, since its writer may have changed or removed it.
    pub(super) fn forget(&mut self, read: &Unknown) {
        self.fields.0.retain(|name, value| read.fields.0.get(name) != Some(value));
        self.unfinished.retain(|game| !read.unfinished.contains(game));
        self.finished.retain(|game| !read.finished.contains(game));
    }
}

/// The games that this version knows, each with its text, and the rest.
type Sorted<T> = (Vec<(T, Json)>, Vec<Json>);

pub(super) fn sort_out<T: Stored>(list: Vec<Json>) -> Result<Sorted<T>, Unreadable> {
    let (mut known, mut unknown) = (Vec::new(), Vec::new());
    for whole in list {
        let fields =
            whole.parse().map_err(|_| Unreadable::Damaged("a game is no object".into()))?;
        match T::read(fields) {
            Ok(game) => known.push((game, whole)),
            Err(Unreadable::Unknown) => unknown.push(whole),
            Err(damage) => return Err(damage),
        }
    }
    Ok((known, unknown))
}
