//! The build script.

mod arguments;
mod icon;
mod messages;

fn main() -> std::io::Result<()> {
    icon::embed();
    messages::gather()
}
