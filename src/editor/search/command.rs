//! The commands of the search view.

use super::{Comparison, MapPlace, SearchView};
use crate::contest::stress::Mistake;
use crate::editor::context::Context;
use crate::editor::intent::Intent;
use crate::editor::menu::{Item, item};
use crate::editor::view::Playback;
use crate::maze::{Level, Position};
use crate::trace::MapId;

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
    pub const MISTAKES: [(&str, Mistake, &str); 10] = [
        ("Search.Compare(no_revisits)", Mistake::NoRevisits, "Marks Only the Cell, Not the Keys"),
        ("Search.Compare(counts_keys)", Mistake::CountsKeys, "Marks Only the Number of Keys"),
        ("Search.Compare(shares_keys)", Mistake::SharesKeys, "Shares One Set of Keys"),
        ("Search.Compare(restarts_at_key)", Mistake::RestartsAtKey, "Starts Again at Each Key"),
        ("Search.Compare(erases_keys)", Mistake::ErasesKeys, "Erases a Key From the Grid"),
        ("Search.Compare(erases_doors)", Mistake::ErasesDoors, "Erases a Door From the Grid"),
        ("Search.Compare(uses_keys_up)", Mistake::UsesKeysUp, "Loses a Key at Its Door"),
        ("Search.Compare(toggles_keys)", Mistake::TogglesKeys, "Picks Keys Up With XOR"),
        ("Search.Compare(start_blocks)", Mistake::StartBlocks, "Cannot Cross the Start"),
        ("Search.Compare(allows_t)", Mistake::AllowsT, "Accepts Minutes Equal to t"),
    ];

    pub fn items<C: From<Self>>() -> Vec<Item<C>> {
        let mistake = |(id, mistake, label)| item(id, Self::Compare(Some(mistake)), label, "");
        let none = item("Search.Compare(none)", Self::Compare(None), "No Mistake", "");
        let maps = vec![
            item("Search.AllMaps", Self::ALL_MAPS, "Show All Maps of the Search", "")
                .tip("Goes back from the enlarged map to all the small ones."),
            item(
                "Search.EnlargeNext",
                Self::EnlargeNext,
                "Enlarge the Next Map of the Search",
                "Shift+M",
            ),
            item(
                "Search.AddTellingLevel",
                Self::AddTellingLevel,
                "Add a Level That It Gets Wrong",
                "",
            )
            .tip(
                "Adds a tiny level to the pack, on which the mistaken search gives a wrong answer.",
            ),
            item("Search.FirstArrivals", Self::FIRST_ARRIVALS, "Show Arrival Times", "")
                .tip("Shows one map with the first minute at each cell, whatever keys are held."),
        ];
        vec![
            item("Search.Toggle", Self::Toggle, "Watch the Search", "M").tip(
                "Plays breadth-first search, with one map for each set of keys. Use it to learn \
                 the method, or to see why a level fails.",
            ),
            Item::Submenu(
                "Watch a Search That Goes Wrong",
                [none].into_iter().chain(Self::MISTAKES.map(mistake)).collect(),
            ),
            Item::Unlisted("The Search", maps),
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
                context.append("Add Level", Vec::from_iter(named), true);
            }
            Self::Point(at) => view.pointed = at,
        }
    }
}
