//! Which keys, or which of a gamepad's buttons, do what. No key ever belongs to two places.

use indexmap::IndexMap;

use super::ini::{identifier, unwrap};
use super::{Key, SettingError, Warning};

/// A key or a button.
pub trait Bindable: Copy + Eq {
    /// Where the file has them.
    const SECTION: &str;
    const PER_ACTION: usize;
    /// What a warning says was expected, of one name and of a whole line.
    const ONE: &str;
    const AT_MOST: &str;
    /// The action that can't be left with nothing.
    const NEVER_EMPTY: Option<&str>;

    fn from_name(name: &str) -> Option<Self>;
    fn name(self) -> String;
}

/// An action's main key and its spare.
pub type Pair<K = Key> = [Option<K>; 2];

const NO_KEY: &str = "none";
/// Far more than the game has. It keeps a junk file quick to read.
const MAX_ACTIONS: usize = 200;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Keymap<K = Key>(IndexMap<String, Pair<K>>);

impl<K> Default for Keymap<K> {
    fn default() -> Self {
        Self(IndexMap::new())
    }
}

impl<K> FromIterator<(String, Pair<K>)> for Keymap<K> {
    fn from_iter<T: IntoIterator<Item = (String, Pair<K>)>>(pairs: T) -> Self {
        Self(pairs.into_iter().collect())
    }
}

impl<K: Bindable> Keymap<K> {
    pub fn actions(&self) -> &IndexMap<String, Pair<K>> {
        &self.0
    }

    /// The action that has `key`, and which of its two keys it is.
    pub fn owner(&self, key: K) -> Option<(&str, usize)> {
        self.0.iter().find_map(|(action, pair)| {
            Some((action.as_str(), pair.iter().position(|own| *own == Some(key))?))
        })
    }

    /// Sets or clears one key. If the key was bound elsewhere, that binding gets the key that was
    /// replaced.
    pub fn bind(&mut self, action: &str, index: usize, key: Option<K>) -> Result<(), SettingError> {
        let place = self.0.get(action).and_then(|pair| pair[..K::PER_ACTION].get(index));
        let replaced = *place.ok_or(SettingError::Unknown)?;
        let mut next = self.clone();
        for place in next.0.values_mut().flatten().filter(|place| key.is_some() && **place == key) {
            *place = replaced;
        }
        next.0[action][index] = key;
        if next.stranded().is_some() {
            return Err(SettingError::Needed);
        }
        *self = next;
        Ok(())
    }

    /// Each action with its keys, as they stand in the file.
    pub fn names(&self) -> impl Iterator<Item = (&str, String)> {
        let name = |key: Option<K>| key.map_or(NO_KEY.into(), K::name);
        let line = move |pair: &Pair<K>| pair.map(name)[..K::PER_ACTION].join(", ");
        self.0.iter().map(move |(action, pair)| (action.as_str(), line(pair)))
    }

    /// Its section of the file, if it has any actions.
    pub(super) fn to_text(&self) -> String {
        let lines: Vec<_> =
            self.names().map(|(action, keys)| format!("{action}=\"{keys}\"\n")).collect();
        if lines.is_empty() {
            String::new()
        } else {
            format!("\n[{}]\n{}", K::SECTION, lines.concat())
        }
    }

    pub(super) fn read(&mut self, action: &str, text: &str) -> Result<(), SettingError> {
        if self.0.len() >= MAX_ACTIONS {
            return Err(SettingError::Unknown);
        }
        if text.is_empty() {
            return Err(SettingError::bad_value(text, K::ONE));
        }
        let mut pair = Pair::default();
        for (index, name) in text.split(',').map(unwrap).enumerate() {
            if name.is_empty() || name.eq_ignore_ascii_case(NO_KEY) {
                continue;
            }
            let key = K::from_name(name).ok_or_else(|| SettingError::bad_value(name, K::ONE))?;
            if let Some((owner, _)) = self.owner(key).filter(|&(owner, _)| owner != action) {
                return Err(SettingError::KeyTaken { key: key.name(), action: owner.into() });
            }
            if !pair.contains(&Some(key)) {
                *pair[..K::PER_ACTION]
                    .get_mut(index)
                    .ok_or_else(|| SettingError::bad_value(text, K::AT_MOST))? = Some(key);
            }
        }
        self.0.insert(action.into(), pair);
        Ok(())
    }

    /// Fits the file's bindings to the game's actions. An action that the file omits gets those of
    /// its default keys that are free.
    pub(super) fn complete(&mut self, defaults: &Self) -> Vec<Warning> {
        let warning = |action: &str, cause| Warning {
            line: None,
            subject: format!("{}/{action}", K::SECTION),
            cause,
        };
        let mut from_file = std::mem::take(&mut self.0);
        let mut unmentioned = Vec::new();
        for (action, default) in &defaults.0 {
            let pair = from_file.shift_remove(&identifier(action));
            unmentioned.extend(pair.is_none().then_some((action, default)));
            self.0.insert(action.clone(), pair.unwrap_or_default());
        }
        let mut warnings: Vec<_> =
            from_file.keys().map(|action| warning(action, SettingError::Unknown)).collect();
        for (action, default) in unmentioned {
            for (index, key) in
                default.iter().enumerate().filter_map(|(index, key)| Some((index, (*key)?)))
            {
                match self.owner(key) {
                    Some((owner, _)) => warnings.push(warning(
                        action,
                        SettingError::KeyTaken { key: key.name(), action: owner.into() },
                    )),
                    None => self.0[action][index] = Some(key),
                }
            }
        }
        if let Some(action) = self.stranded() {
            self.bind(action, 0, defaults.0[action][0]).ok();
            warnings.push(warning(action, SettingError::Needed));
        }
        warnings
    }

    /// The action that must have a key, if it has none.
    fn stranded(&self) -> Option<&'static str> {
        K::NEVER_EMPTY.filter(|&action| self.0.get(action) == Some(&[None, None]))
    }
}
