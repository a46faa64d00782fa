//! The players' manual as web pages that open from the disk: a folder for each language.

mod markdown;

use std::fs;
use std::path::{Path, PathBuf};

use pulldown_cmark::{Event, Tag, TagEnd, html};

use crate::error::{Error, Result, at};
use crate::files;

const CONTENTS: &str = "README.md";

struct Language {
    code: &'static str,
    name: &'static str,
    /// Of its pages, which have the same names in every language.
    folder: &'static str,
    contents: &'static str,
    /// Comes before the path of a page that the archive lacks.
    in_the_sources: &'static str,
}

const RUSSIAN: Language = Language {
    code: "ru",
    name: "Русский",
    folder: "docs/players/ru",
    contents: "Оглавление",
    in_the_sources: "в исходниках игры",
};
const ENGLISH: Language = Language {
    code: "en",
    name: "English",
    folder: "docs/players",
    contents: "Contents",
    in_the_sources: "in the game's sources",
};

/// `root` is the repository. Fails if a page is missing in a language, or a link leads nowhere.
pub fn write(root: &Path, into: &Path) -> Result<()> {
    files::write(&into.join("index.html"), include_str!("index.html"))?;
    files::write(&into.join("style.css"), include_str!("style.css"))?;
    let mut mistakes = Vec::new();
    for name in page_names(root)? {
        for (language, other) in [(&RUSSIAN, &ENGLISH), (&ENGLISH, &RUSSIAN)] {
            let page = Page { root, into, language, name: &name };
            mistakes.extend(page.write(other).err().map(|error| error.to_string()));
        }
    }
    if mistakes.is_empty() { Ok(()) } else { Err(Error::Check(mistakes.join("\n"))) }
}

fn page_names(root: &Path) -> Result<Vec<String>> {
    let files = files::under(&root.join(ENGLISH.folder))?;
    let names = files.iter().filter(|file| file.iter().count() == 1).filter_map(|it| it.to_str());
    Ok(names.filter(|name| name.ends_with(".md")).map(String::from).collect())
}

fn html_name(page: &str) -> String {
    if page == CONTENTS { "index.html".into() } else { page.replace(".md", ".html") }
}

struct Page<'a> {
    root: &'a Path,
    into: &'a Path,
    language: &'a Language,
    name: &'a str,
}

enum Link {
    To(String),
    /// To this file of the repository, which players don't have.
    Outside(String),
}

impl Page<'_> {
    fn source(&self) -> PathBuf {
        self.root.join(self.language.folder).join(self.name)
    }

    fn write(&self, other: &Language) -> Result<()> {
        let text = files::read(&self.source())?;
        let mut body = String::new();
        html::push_html(&mut body, self.relink(markdown::parse(&text))?.into_iter());
        let mut title = String::new();
        let heading = markdown::headings(&text).into_iter().take(1);
        html::push_html(&mut title, heading.map(|heading| Event::Text(heading.text.into())));
        let name = html_name(self.name);
        let page = format!(
            include_str!("page.html"),
            language = self.language.code,
            title = title,
            contents = self.language.contents,
            other_code = other.code,
            other_name = other.name,
            name = name,
            body = body,
        );
        files::write(&self.into.join(self.language.code).join(name), page)
    }

    /// A link that leaves the manual becomes its text, followed by the path.
    fn relink<'a>(&self, mut events: Vec<Event<'a>>) -> Result<Vec<Event<'a>>> {
        let mut outside = None;
        for event in &mut events {
            match event {
                Event::Start(Tag::Image { dest_url, .. }) => {
                    *dest_url = self.copy_picture(dest_url)?.into();
                }
                Event::Start(Tag::Link { dest_url, .. }) => match self.follow(dest_url)? {
                    Link::To(address) => *dest_url = address.into(),
                    Link::Outside(path) => (*event, outside) = (Event::Text("".into()), Some(path)),
                },
                Event::End(TagEnd::Link) => {
                    if let Some(path) = outside.take() {
                        let note = format!(" [{}: {path}]", self.language.in_the_sources);
                        *event = Event::Text(note.into());
                    }
                }
                _ => {}
            }
        }
        Ok(events)
    }

    fn follow(&self, address: &str) -> Result<Link> {
        if address.contains("://") {
            return Ok(Link::To(address.into()));
        }
        let (file, fragment) = address.split_at(address.find('#').unwrap_or(address.len()));
        let path = self.find(if file.is_empty() { self.name } else { file })?;
        if let Some(anchor) = fragment.strip_prefix('#') {
            let headings = markdown::headings(&files::read(&self.root.join(&path))?);
            if headings.iter().all(|heading| heading.anchor != anchor) {
                return Err(self.dead(address));
            }
        }
        let (folder, name) = path.rsplit_once('/').unwrap_or_default();
        Ok(match [RUSSIAN, ENGLISH].iter().find(|language| language.folder == folder) {
            Some(language) => {
                Link::To(format!("../{}/{}{fragment}", language.code, html_name(name)))
            }
            None => Link::Outside(path),
        })
    }

    fn copy_picture(&self, address: &str) -> Result<String> {
        let path = self.find(address)?;
        let copy = path.trim_start_matches("docs/");
        files::copy(&self.root.join(&path), &self.into.join(copy))?;
        Ok(format!("../{copy}"))
    }

    /// The path from the repository's root, with `/` on every system.
    fn find(&self, file: &str) -> Result<String> {
        let root = fs::canonicalize(self.root).map_err(at(self.root))?;
        let found = fs::canonicalize(self.source().with_file_name(file)).ok();
        let path = found.as_deref().and_then(|found| found.strip_prefix(root).ok()?.to_str());
        path.map(|path| path.replace('\\', "/")).ok_or_else(|| self.dead(file))
    }

    fn dead(&self, address: &str) -> Error {
        Error::Check(format!("{}/{}: {address} leads nowhere", self.language.folder, self.name))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::project;

    #[test]
    fn the_manual_is_whole_in_both_languages_and_its_links_resolve() {
        let (root, out) = (project::root(), tempfile::tempdir().unwrap());
        write(root, out.path()).unwrap_or_else(|mistakes| panic!("{mistakes}"));
        for name in page_names(root).unwrap() {
            let [russian, english] = [RUSSIAN, ENGLISH].map(|language| {
                let page = out.path().join(language.code).join(html_name(&name));
                files::read(&page).unwrap().matches(" id=\"").count()
            });
            assert_eq!(russian, english, "the headings of {name}, in Russian and in English");
        }
    }

    #[test]
    fn the_manual_s_links_lead_to_its_pages_or_become_text() {
        let root = tempfile::tempdir().unwrap();
        let (root, out) = (root.path(), root.path().join("out"));
        let put =
            |file: &str, text: &str| files::write(&root.join("docs").join(file), text).unwrap();
        put("pictures/a.png", "picture");
        put("designers/mods.md", "# Mods");
        put(
            "players/README.md",
            "# Start\n[Mods](../designers/mods.md#mods) [ru](ru/README.md#ёж-2-1)",
        );
        put("players/ru/README.md", "# Ёж, `2`\n## Ёж 2\n![](../../pictures/a.png) [a](#ёж-2)");
        write(root, &out).unwrap();
        for (file, part) in [
            ("en/index.html", "<p>Mods [in the game's sources: docs/designers/mods.md] "),
            ("en/index.html", "href=\"../ru/index.html#%D1%91%D0%B6-2-1\""),
            ("ru/index.html", "<h2 id=\"ёж-2-1\">"),
            ("ru/index.html", "<title>Ёж, 2"),
            ("ru/index.html", "src=\"../pictures/a.png\""),
            ("pictures/a.png", "picture"),
        ] {
            let text = files::read(&out.join(file)).unwrap();
            assert!(text.contains(part), "no {part} in {text}");
        }
        for dead in ["absent.md", "#absent", "../designers/mods.md#absent"] {
            put("players/README.md", &format!("[a]({dead})"));
            let mistake = write(root, &out).unwrap_err().to_string();
            assert_eq!(mistake, format!("docs/players/README.md: {dead} leads nowhere"));
        }
    }
}
