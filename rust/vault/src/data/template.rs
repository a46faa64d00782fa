//! Stories' texts, in which `{a}` is a person's name, `{a:he|she}` agrees with them, and `{vault}` is the vault.

use super::Sex;
use super::Text;
use crate::flaw::{Flaw, Problem};

pub(crate) const VAULT: &str = "vault";

/// Fills in the placeholders in one pass, so that a name with braces in it stays as it is. `None`
/// means that a placeholder is broken.
fn fill<'a>(template: &str, find: impl Fn(&str) -> Option<(&'a str, Sex)>) -> Option<String> {
    let mut pieces = template.split('{');
    let mut text = pieces.next().filter(|first| !first.contains('}'))?.to_owned();
    for piece in pieces {
        let (place, rest) = piece.split_once('}').filter(|(_, rest)| !rest.contains('}'))?;
        text += match place.split_once(':') {
            None => find(place)?.0,
            Some((role, forms)) => {
                let (male, female) = forms.split_once('|')?;
                if find(role)?.1 == Sex::Male { male } else { female }
            }
        };
        text += rest;
    }
    Some(text)
}

impl Text {
    /// A text whose people are unknown, since the data has changed, is left as it is.
    pub fn filled<'a>(&self, find: impl Fn(&str) -> Option<(&'a Text, Sex)>) -> Self {
        self.map(|language, template| {
            let find = |role: &str| find(role).map(|(name, sex)| (name.of(language), sex));
            fill(template, find).unwrap_or_else(|| template.into())
        })
    }

    pub(super) fn check_template(
        &self,
        key: impl ToString + Copy,
        is_role: impl Fn(&str) -> bool,
    ) -> Result<(), Flaw> {
        self.check(key)?;
        let find = |role: &str| (role == VAULT || is_role(role)).then_some(("", Sex::Male));
        let rule = "braces must hold `vault`, a role of the cast, or `role:male form|female form`";
        // Most texts have no braces, and each story is checked once for each scenario.
        let is_broken =
            |text: &str| (text.contains('{') || text.contains('}')) && fill(text, find).is_none();
        self.check_with(key, |text| is_broken(text).then_some(Problem::Rule(rule)))
    }
}
