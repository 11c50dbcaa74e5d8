mod complete;
mod generate;
mod requirements;
mod tune;
