//! Commands that choose a tool or a tile, and that paint by keyboard.

use super::Interaction;
use super::tool::Tool;
use crate::editor::document::Document;
use crate::editor::feedback::Feedback;
use crate::editor::intent::Intent;
use crate::editor::menu::{DIRECTIONS, Item, item};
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
        let tool = |id, tool: Tool, keys| item(id, Self::Tool(tool), tool.into(), keys);
        let tile =
            |id: &str, tile: Tile, keys: &str| item(id, Self::Tile(tile), &capitalised(tile), keys);
        let key = |letter: Letter| {
            let id = format!("Paint.Tile(Key(Letter({})))", letter.index());
            tile(&id, Tile::Key(letter), &letter.door().to_string()).tip(
                "The prisoner keeps a key once he steps on it. It opens the doors of its letter.",
            )
        };
        let door = |letter: Letter| {
            let id = format!("Paint.Tile(Door(Letter({})))", letter.index());
            tile(&id, Tile::Door(letter), &format!("Shift+{}", letter.door()))
                .tip("The prisoner passes a door only when he holds the key of its letter.")
        };
        vec![
            tool("Paint.Tool(Brush)", Tool::Brush, "1")
                .tip("Paints the chosen tile on each cell that you drag over."),
            tool("Paint.Tool(Eraser)", Tool::Eraser, "2")
                .tip("Turns cells back into floor. The right button does that with any tool."),
            tool("Paint.Tool(Line)", Tool::Line, "3").tip(
                "Paints a line from where you press to where you let go. Use it for a long \
                 wall.",
            ),
            tool("Paint.Tool(Rectangle)", Tool::Rectangle, "4")
                .tip("Paints the edge of a rectangle. Use it for the walls of a room."),
            tool("Paint.Tool(FilledRectangle)", Tool::FilledRectangle, "5")
                .tip("Paints a whole rectangle. Use it with floor to dig a room."),
            tool("Paint.Tool(Fill)", Tool::Fill, "6")
                .tip("Paints all the joined cells that are like the one that you click."),
            tool("Paint.Tool(Pick)", Tool::Pick, "7")
                .tip("Chooses the tile that you click in the maze."),
            tool("Paint.Tool(Select)", Tool::Select, "8").tip(
                "Drags a key, a door, the start or the exit to another cell, or selects an \
                 area to move or copy.",
            ),
            Item::Separator,
            // The letters are for keyboard layouts where a symbol is a dead key or hard to reach.
            tile("Paint.Tile(Floor)", Tile::Floor, ".")
                .tip("The prisoner crosses one cell of floor each minute."),
            tile("Paint.Tile(Wall)", Tile::Wall, "* W").tip("The prisoner cannot pass a wall."),
            tile("Paint.Tile(Start)", Tile::Start, "@ S")
                .tip("The prisoner begins here. Painting it again moves it."),
            tile("Paint.Tile(Exit)", Tile::Exit, "^ O").tip(
                "The prisoner must get here in fewer than t minutes. Painting it again moves \
                 it.",
            ),
            Item::Submenu("Key", Letter::all().map(key).collect()),
            Item::Submenu("Door", Letter::all().map(door).collect()),
        ]
    }

    pub fn route_items<C: From<Self>>() -> Vec<Item<C>> {
        vec![item("Paint.Tool(Route)", Self::Tool(Tool::Route), Tool::Route.into(), "9").tip(
            "Draw the way that the prisoner should go, and get puzzles in which that line is a best route.",
        )]
    }

    pub fn symmetry_items<C: From<Self>>() -> Vec<Item<C>> {
        let items = vec![
            item("Paint.Symmetry(None)", Self::Symmetry(None), "No Symmetry", "Alt+0"),
            item(
                "Paint.Symmetry(Some(LeftRight))",
                Self::Symmetry(Some(Symmetry::LeftRight)),
                "Left-Right Symmetry",
                "Alt+1",
            ),
            item(
                "Paint.Symmetry(Some(TopBottom))",
                Self::Symmetry(Some(Symmetry::TopBottom)),
                "Top-Bottom Symmetry",
                "Alt+2",
            ),
            item(
                "Paint.Symmetry(Some(Turn))",
                Self::Symmetry(Some(Symmetry::Turn)),
                "Turn Symmetry",
                "Alt+3",
            ),
        ];
        vec![Item::Submenu("Symmetry", items)]
    }

    pub fn cursor_items<C: From<Self>>() -> Vec<Item<C>> {
        let each_way = |id: &str, command: fn(Direction) -> Self, verb: &str, modifier: &str| {
            DIRECTIONS.map(|(direction, word)| {
                item(
                    &format!("{id}({word})"),
                    command(direction),
                    &format!("{verb} {word}"),
                    &format!("{modifier}{word}"),
                )
            })
        };
        let mut items = Vec::from(each_way("Paint.MoveCursor", Self::MoveCursor, "Move", ""));
        items.extend(each_way("Paint.DragCursor", Self::DragCursor, "Drag", "Shift+"));
        items.push(item("Paint.PaintAtCursor", Self::PaintAtCursor, "Paint at Cursor", "Enter"));
        vec![Item::Unlisted("Cell Cursor", items)]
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
