//! The commands of the search view.

use super::{Comparison, MapPlace, SearchView};
use crate::contest::stress::Mistake;
use crate::editor::context::Context;
use crate::editor::intent::Intent;
use crate::editor::menu::{Item, item};
use crate::editor::view::Playback;
use crate::maze::{Level, Position};
use crate::trace::MapId;
use crate::translation::Phrase;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SearchCommand {
    Toggle,
    Compare(Option<Mistake>),
    /// `None` goes back to all the maps.
    Enlarge(Option<MapPlace>),
    EnlargeNext,
    AddTellingLevel,
    Point(Option<Position>),
}

impl SearchCommand {
    pub const ALL_MAPS: Self = Self::Enlarge(None);
    pub const FIRST_ARRIVALS: Self = Self::Enlarge(Some(MapPlace { pane: 0, id: MapId::All }));
    /// The id, mistake and label of each menu item. `stress` knows more, and can open the view on those too.
    pub const MISTAKES: [(&str, Mistake, Phrase); 10] = [
        ("Search.Compare(no_revisits)", Mistake::NoRevisits, phrase!("search-mistake-no-revisits")),
        ("Search.Compare(counts_keys)", Mistake::CountsKeys, phrase!("search-mistake-counts-keys")),
        ("Search.Compare(shares_keys)", Mistake::SharesKeys, phrase!("search-mistake-shares-keys")),
        (
            "Search.Compare(restarts_at_key)",
            Mistake::RestartsAtKey,
            phrase!("search-mistake-restarts"),
        ),
        ("Search.Compare(erases_keys)", Mistake::ErasesKeys, phrase!("search-mistake-erases-keys")),
        (
            "Search.Compare(erases_doors)",
            Mistake::ErasesDoors,
            phrase!("search-mistake-erases-doors"),
        ),
        (
            "Search.Compare(uses_keys_up)",
            Mistake::UsesKeysUp,
            phrase!("search-mistake-uses-keys-up"),
        ),
        (
            "Search.Compare(toggles_keys)",
            Mistake::TogglesKeys,
            phrase!("search-mistake-toggles-keys"),
        ),
        (
            "Search.Compare(start_blocks)",
            Mistake::StartBlocks,
            phrase!("search-mistake-start-blocks"),
        ),
        ("Search.Compare(allows_t)", Mistake::AllowsT, phrase!("search-mistake-allows-t")),
    ];

    pub fn items<C: From<Self>>() -> Vec<Item<C>> {
        let mistake = |(id, mistake, label): (_, _, Phrase)| {
            item(id, Self::Compare(Some(mistake)), label.text(), "")
        };
        let none = item("Search.Compare(none)", Self::Compare(None), tr!("menu-no-mistake"), "");
        let maps = vec![
            item("Search.AllMaps", Self::ALL_MAPS, tr!("menu-show-all-maps-search"), "")
                .tip(tr!("menu-show-all-maps-search-tip")),
            item(
                "Search.EnlargeNext",
                Self::EnlargeNext,
                tr!("menu-enlarge-next-map-search"),
                "Shift+M",
            ),
            item(
                "Search.AddTellingLevel",
                Self::AddTellingLevel,
                tr!("menu-add-level-gets-wrong"),
                "",
            )
            .tip(tr!("menu-add-level-gets-wrong-tip")),
            item("Search.FirstArrivals", Self::FIRST_ARRIVALS, tr!("menu-show-arrival-times"), "")
                .tip(tr!("menu-show-arrival-times-tip")),
        ];
        vec![
            item("Search.Toggle", Self::Toggle, tr!("menu-watch-the-search"), "M")
                .tip(tr!("menu-watch-the-search-tip")),
            Item::Submenu(
                tr!("menu-group-watch-search-goes-wrong"),
                [none].into_iter().chain(Self::MISTAKES.map(mistake)).collect(),
            ),
            Item::Unlisted(tr!("menu-group-the-search"), maps),
        ]
    }

    pub fn intent(self) -> Intent {
        match self {
            Self::Point(_) => Intent::Ambient,
            Self::AddTellingLevel => Intent::ChangePack,
            _ => Intent::Watch,
        }
    }

    pub fn is_available(self, view: &SearchView) -> bool {
        match self {
            Self::Toggle | Self::Compare(_) | Self::Point(_) | Self::Enlarge(Some(_)) => true,
            Self::Enlarge(None) => view.enlarged.is_some(),
            Self::EnlargeNext => view.watched().is_some(),
            Self::AddTellingLevel => view.mistake().is_some(),
        }
    }

    pub fn is_on(self, view: &SearchView) -> Option<bool> {
        match self {
            Self::Toggle => Some(view.is_on),
            Self::Compare(mistake) => Some(view.mistake() == mistake),
            Self::Enlarge(place @ Some(_)) => Some(view.enlarged == place),
            _ => None,
        }
    }

    pub fn run(self, view: &mut SearchView, playback: &mut Playback, context: &mut Context<'_>) {
        match self {
            Self::Toggle if view.is_on => view.turn_off(),
            Self::Toggle => {
                view.compare(None);
                playback.restart();
            }
            Self::Compare(mistake) => {
                view.compare(mistake.map(|mistake| Comparison::Mistake { mistake, printed: None }));
                playback.restart();
            }
            Self::Enlarge(place) => (view.is_on, view.enlarged, view.pointed) = (true, place, None),
            Self::EnlargeNext => {
                let panes =
                    view.watched().into_iter().flat_map(|watched| watched.panes.iter().enumerate());
                let places = Vec::from_iter(panes.flat_map(|(pane, it)| {
                    it.maps.iter().map(move |map| MapPlace { pane, id: map.id })
                }));
                let next = places
                    .iter()
                    .position(|&place| Some(place) == view.enlarged)
                    .map_or(0, |index| index + 1);
                view.enlarged = places.get(next).copied();
            }
            Self::AddTellingLevel => {
                let level = view.mistake().and_then(Mistake::telling_level);
                let named = level
                    .zip(view.mistake_name())
                    .map(|(level, name)| Level { name: name.into(), ..level });
                context.append(phrase!("undo-add-level"), Vec::from_iter(named), true);
            }
            Self::Point(at) => view.pointed = at,
        }
    }
}
