//! Commands that choose a tool or a tile, and that paint by keyboard.

use super::Interaction;
use super::tool::Tool;
use crate::editor::document::Document;
use crate::editor::feedback::Feedback;
use crate::editor::intent::Intent;
use crate::editor::menu::{DIRECTIONS, Item, item};
use crate::maze::{Direction, Letter, Symmetry, Tile, without_icons};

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
        let tool = |id, tool: Tool, keys| item(id, Self::Tool(tool), tool.name().text(), keys);
        let tile = |id: &str, tile: Tile, keys: &str| {
            item(id, Self::Tile(tile), &without_icons(&tile.title()), keys)
        };
        let key = |letter: Letter| {
            let id = format!("Paint.Tile(Key(Letter({})))", letter.index());
            tile(&id, Tile::Key(letter), &letter.door().to_string()).tip(tr!("menu-key-tip"))
        };
        let door = |letter: Letter| {
            let id = format!("Paint.Tile(Door(Letter({})))", letter.index());
            tile(&id, Tile::Door(letter), &format!("Shift+{}", letter.door()))
                .tip(tr!("menu-door-tip"))
        };
        vec![
            tool("Paint.Tool(Brush)", Tool::Brush, "1").tip(tr!("menu-brush-tip")),
            tool("Paint.Tool(Eraser)", Tool::Eraser, "2").tip(tr!("menu-eraser-tip")),
            tool("Paint.Tool(Line)", Tool::Line, "3").tip(tr!("menu-line-tip")),
            tool("Paint.Tool(Rectangle)", Tool::Rectangle, "4").tip(tr!("menu-rectangle-tip")),
            tool("Paint.Tool(FilledRectangle)", Tool::FilledRectangle, "5")
                .tip(tr!("menu-filled-rectangle-tip")),
            tool("Paint.Tool(Fill)", Tool::Fill, "6").tip(tr!("menu-fill-tip")),
            tool("Paint.Tool(Pick)", Tool::Pick, "7").tip(tr!("menu-pick-tip")),
            tool("Paint.Tool(Select)", Tool::Select, "8").tip(tr!("menu-select-tip")),
            Item::Separator,
            // The letters are for keyboard layouts where a symbol is a dead key or hard to reach.
            tile("Paint.Tile(Floor)", Tile::Floor, ".").tip(tr!("menu-floor-tip")),
            tile("Paint.Tile(Wall)", Tile::Wall, "* W").tip(tr!("menu-wall-tip")),
            tile("Paint.Tile(Start)", Tile::Start, "@ S").tip(tr!("menu-start-tip")),
            tile("Paint.Tile(Exit)", Tile::Exit, "^ O").tip(tr!("menu-exit-tip")),
            Item::Submenu(tr!("menu-group-key"), Letter::all().map(key).collect()),
            Item::Submenu(tr!("menu-group-door"), Letter::all().map(door).collect()),
        ]
    }

    pub fn route_items<C: From<Self>>() -> Vec<Item<C>> {
        vec![
            item("Paint.Tool(Route)", Self::Tool(Tool::Route), Tool::Route.name().text(), "9")
                .tip(tr!("menu-draw-route-tip")),
        ]
    }

    pub fn symmetry_items<C: From<Self>>() -> Vec<Item<C>> {
        let items = vec![
            item("Paint.Symmetry(None)", Self::Symmetry(None), tr!("menu-no-symmetry"), "Alt+0"),
            item(
                "Paint.Symmetry(Some(LeftRight))",
                Self::Symmetry(Some(Symmetry::LeftRight)),
                tr!("menu-left-right-symmetry"),
                "Alt+1",
            ),
            item(
                "Paint.Symmetry(Some(TopBottom))",
                Self::Symmetry(Some(Symmetry::TopBottom)),
                tr!("menu-top-bottom-symmetry"),
                "Alt+2",
            ),
            item(
                "Paint.Symmetry(Some(Turn))",
                Self::Symmetry(Some(Symmetry::Turn)),
                tr!("menu-turn-symmetry"),
                "Alt+3",
            ),
        ];
        vec![Item::Submenu(tr!("menu-group-symmetry"), items)]
    }

    pub fn cursor_items<C: From<Self>>() -> Vec<Item<C>> {
        let each_way =
            |id: &str, command: fn(Direction) -> Self, labels: [&str; 4], modifier: &str| {
                let ways = DIRECTIONS.into_iter().zip(labels);
                Vec::from_iter(ways.map(|((direction, key), label)| {
                    item(
                        &format!("{id}({key})"),
                        command(direction),
                        label,
                        &format!("{modifier}{key}"),
                    )
                }))
            };
        let moves = [
            tr!("menu-move-up"),
            tr!("menu-move-down"),
            tr!("menu-move-left"),
            tr!("menu-move-right"),
        ];
        let drags = [
            tr!("menu-drag-up"),
            tr!("menu-drag-down"),
            tr!("menu-drag-left"),
            tr!("menu-drag-right"),
        ];
        let mut items = each_way("Paint.MoveCursor", Self::MoveCursor, moves, "");
        items.extend(each_way("Paint.DragCursor", Self::DragCursor, drags, "Shift+"));
        items.push(item(
            "Paint.PaintAtCursor",
            Self::PaintAtCursor,
            tr!("menu-paint-at-cursor"),
            "Enter",
        ));
        vec![Item::Unlisted(tr!("menu-group-cell-cursor"), items)]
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

    pub fn run(
        self,
        interaction: &mut Interaction,
        document: &mut Document,
        feedback: &mut Feedback,
    ) {
        match self {
            Self::Tool(tool) => {
                interaction.tool = tool;
                interaction.selection.take_if(|_| tool != Tool::Select);
            }
            Self::Tile(tile) => interaction.choose_tile(tile),
            Self::Symmetry(symmetry) => interaction.rules.symmetry = symmetry,
            Self::MoveCursor(direction) => interaction.move_cursor(direction, document),
            // Nothing is painted at a cursor that the user has not seen.
            Self::DragCursor(_) if !interaction.is_cursor_in_sight() => {
                interaction.is_cursor_shown = true
            }
            Self::DragCursor(direction) => interaction.drag_cursor(direction, document, feedback),
            Self::PaintAtCursor => interaction.paint_at_cursor(document, feedback),
        }
    }
}
