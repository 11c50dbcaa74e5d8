mod complete;
mod generate;
mod line;
mod requirements;
mod tune;
