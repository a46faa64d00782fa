//! Which keys do what. No key ever belongs to two places.

use indexmap::IndexMap;

use super::ini::{identifier, unwrap};
use super::{INPUT, Key, SettingError, Warning};

/// An action's main key and its spare.
pub type Pair = [Option<Key>; 2];

const NO_KEY: &str = "none";
/// Far more than the game has. It keeps a junk file quick to read.
const MAX_ACTIONS: usize = 200;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Keymap(IndexMap<String, Pair>);

impl FromIterator<(String, Pair)> for Keymap {
    fn from_iter<T: IntoIterator<Item = (String, Pair)>>(pairs: T) -> Self {
        Self(pairs.into_iter().collect())
    }
}

impl Keymap {
    pub fn actions(&self) -> &IndexMap<String, Pair> {
        &self.0
    }

    /// The action that has `key`, and which of its two keys it is.
    pub fn owner(&self, key: Key) -> Option<(&str, usize)> {
        self.0.iter().find_map(|(action, pair)| {
            Some((action.as_str(), pair.iter().position(|own| *own == Some(key))?))
        })
    }

    /// Sets or clears one key. If the key was bound elsewhere, that binding gets the key that was
    /// replaced.
    pub fn bind(
        &mut self,
        action: &str,
        index: usize,
        key: Option<Key>,
    ) -> Result<(), SettingError> {
        let replaced =
            *self.0.get(action).and_then(|pair| pair.get(index)).ok_or(SettingError::Unknown)?;
        for place in self.0.values_mut().flatten().filter(|place| key.is_some() && **place == key) {
            *place = replaced;
        }
        self.0[action][index] = key;
        Ok(())
    }

    /// Each action with its keys, as they stand in the file.
    pub fn names(&self) -> impl Iterator<Item = (&str, String)> {
        let name = |key: Option<Key>| key.map_or(NO_KEY.into(), Key::name);
        self.0.iter().map(move |(action, pair)| (action.as_str(), pair.map(name).join(", ")))
    }

    pub(super) fn read(&mut self, action: &str, text: &str) -> Result<(), SettingError> {
        if self.0.len() >= MAX_ACTIONS {
            return Err(SettingError::Unknown);
        }
        if text.is_empty() {
            return Err(SettingError::bad_value(text, "the name of a key"));
        }
        let mut pair = Pair::default();
        for (index, name) in text.split(',').map(unwrap).enumerate() {
            if name.is_empty() || name.eq_ignore_ascii_case(NO_KEY) {
                continue;
            }
            let key = Key::from_name(name)
                .ok_or_else(|| SettingError::bad_value(name, "the name of a key"))?;
            if let Some((owner, _)) = self.owner(key).filter(|&(owner, _)| owner != action) {
                return Err(SettingError::KeyTaken { key, action: owner.into() });
            }
            if !pair.contains(&Some(key)) {
                *pair
                    .get_mut(index)
                    .ok_or_else(|| SettingError::bad_value(text, "one or two keys"))? = Some(key);
            }
        }
        self.0.insert(action.into(), pair);
        Ok(())
    }

    /// Fits the file's bindings to the game's actions. An action that the file omits gets those of
    /// its default keys that are free.
    pub(super) fn complete(&mut self, defaults: &Keymap) -> Vec<Warning> {
        let warning = |action: &str, cause| Warning {
            line: None,
            subject: format!("{INPUT}/{action}"),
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
                        SettingError::KeyTaken { key, action: owner.into() },
                    )),
                    None => self.0[action][index] = Some(key),
                }
            }
        }
        warnings
    }
}
