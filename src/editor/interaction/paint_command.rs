//! Commands that choose a tool or a tile, and that paint by keyboard.

use strum::VariantArray;

use super::Interaction;
use super::tool::Tool;
use crate::editor::document::Document;
use crate::editor::intent::Intent;
use crate::editor::menu::{Item, item};
use crate::maze::{Direction, Letter, Symmetry, Tile};
use crate::words::capitalised;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PaintCommand {
    Tool(Tool),
    Tile(Tile),
    Symmetry(Option<Symmetry>),
    MoveCursor(Direction),
    DragCursor(Direction),
    PaintAtCursor,
}

impl PaintCommand {
    pub fn palette_items<C: From<Self>>() -> Vec<Item<C>> {
        let tile = |tile: Tile, keys: &str| item(Self::Tile(tile), &capitalised(tile), keys);
        let keys = Letter::all().map(|letter| tile(Tile::Key(letter), &letter.door().to_string()));
        let doors = Letter::all()
            .map(|letter| tile(Tile::Door(letter), &format!("Shift+{}", letter.door())));
        let tools = (1..)
            .zip(Tool::VARIANTS)
            .map(|(digit, &tool)| item(Self::Tool(tool), tool.into(), &format!("{digit}")));
        // The letters are for layouts where a symbol is a dead key or hard to reach.
        let tiles = [
            Item::Separator,
            tile(Tile::Floor, "."),
            tile(Tile::Wall, "* W"),
            tile(Tile::Start, "@ S"),
            tile(Tile::Exit, "^ O"),
            Item::Submenu("Key", keys.collect()),
            Item::Submenu("Door", doors.collect()),
        ];
        tools.chain(tiles).collect()
    }

    pub fn symmetry_items<C: From<Self>>() -> Vec<Item<C>> {
        let items = vec![
            item(Self::Symmetry(None), "None", "Alt+0"),
            item(Self::Symmetry(Some(Symmetry::LeftRight)), "Left and Right", "Alt+1"),
            item(Self::Symmetry(Some(Symmetry::TopBottom)), "Top and Bottom", "Alt+2"),
            item(Self::Symmetry(Some(Symmetry::Turn)), "Half a Turn", "Alt+3"),
        ];
        vec![Item::Submenu("Symmetry", items)]
    }

    pub fn cursor_items<C: From<Self>>() -> Vec<Item<C>> {
        let each_way = |command: fn(Direction) -> Self, verb: &str, modifier: &str| {
            Direction::ALL.map(|direction| {
                let word = capitalised(direction.word());
                item(command(direction), &format!("{verb} {word}"), &format!("{modifier}{word}"))
            })
        };
        let mut items = Vec::from(each_way(Self::MoveCursor, "Move", ""));
        items.extend(each_way(Self::DragCursor, "Drag", "Shift+"));
        items.push(item(Self::PaintAtCursor, "Paint at Cursor", "Enter"));
        vec![Item::Submenu("Cell Cursor", items)]
    }

    pub fn intent(self) -> Intent {
        match self {
            Self::Tool(_) | Self::Tile(_) | Self::Symmetry(_) => Intent::ChooseTool,
            Self::MoveCursor(_) | Self::DragCursor(_) | Self::PaintAtCursor => Intent::Steer,
        }
    }

    pub fn is_on(self, interaction: &Interaction) -> Option<bool> {
        match self {
            Self::Tool(tool) => Some(interaction.tool == tool),
            Self::Tile(tile) => Some(interaction.tile == tile),
            Self::Symmetry(symmetry) => Some(interaction.symmetry() == symmetry),
            Self::MoveCursor(_) | Self::DragCursor(_) | Self::PaintAtCursor => None,
        }
    }

    pub fn run(self, interaction: &mut Interaction, document: &mut Document) {
        match self {
            Self::Tool(tool) => {
                interaction.tool = tool;
                interaction.selection.take_if(|_| tool != Tool::Select);
            }
            Self::Tile(tile) => interaction.take_in_hand(tile),
            Self::Symmetry(symmetry) => interaction.rules.symmetry = symmetry,
            Self::MoveCursor(direction) => interaction.move_cursor(direction, document),
            Self::DragCursor(direction) => interaction.drag_cursor(direction, document),
            Self::PaintAtCursor => interaction.paint_at_cursor(document),
        }
    }
}
