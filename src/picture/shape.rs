//! The shapes that all artwork is made of. Lengths are in cells; x runs right and y down.

use super::Colour;

pub type Point = [f32; 2];

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// It must be convex, because the canvas can fill only convex polygons.
    Polygon { points: Vec<Point>, fill: Colour },
    /// With round ends and corners.
    Line { points: Vec<Point>, width: f32, colour: Colour },
}

/// Points along an ellipse. Angles are in degrees, clockwise from the right.
pub fn arc(
    [x, y]: Point,
    [width, height]: Point,
    from: f32,
    to: f32,
) -> impl Iterator<Item = Point> + Clone {
    let pieces = ((to - from).abs() / 7.5).ceil().max(1.0);
    (0..=pieces as usize).map(move |piece| {
        let (sine, cosine) = (from + (to - from) * piece as f32 / pieces).to_radians().sin_cos();
        [x + width * cosine, y + height * sine]
    })
}

impl Shape {
    pub fn colour(&self) -> Colour {
        let (Self::Polygon { fill: colour, .. } | Self::Line { colour, .. }) = self;
        *colour
    }

    /// A shape of the unit square, moved to `corner` and made `side` cells large.
    #[must_use]
    pub fn placed(mut self, corner: Point, side: f32) -> Self {
        let (Self::Polygon { points, .. } | Self::Line { points, .. }) = &mut self;
        points
            .iter_mut()
            .for_each(|point| *point = [0, 1].map(|axis| corner[axis] + side * point[axis]));
        if let Self::Line { width, .. } = &mut self {
            *width *= side;
        }
        self
    }

    /// With its colour blended towards `other`.
    #[must_use]
    pub fn mixed(mut self, other: Colour, share: f32) -> Self {
        let (Self::Polygon { fill: colour, .. } | Self::Line { colour, .. }) = &mut self;
        *colour = colour.mixed(other, share);
        self
    }

    pub fn polygon(points: impl IntoIterator<Item = Point>, fill: Colour) -> Self {
        Self::Polygon { points: points.into_iter().collect(), fill }
    }

    pub fn line(points: impl IntoIterator<Item = Point>, width: f32, colour: Colour) -> Self {
        Self::Line { points: points.into_iter().collect(), width, colour }
    }

    pub fn disc(centre: Point, radius: f32, fill: Colour) -> Self {
        Self::polygon(arc(centre, [radius; 2], 0.0, 352.5), fill)
    }

    pub fn ring(centre: Point, radius: f32, width: f32, colour: Colour) -> Self {
        Self::line(arc(centre, [radius; 2], 0.0, 360.0), width, colour)
    }

    pub fn rectangle(
        [left, top]: Point,
        [right, bottom]: Point,
        radius: f32,
        fill: Colour,
    ) -> Self {
        if radius == 0.0 {
            return Self::polygon(
                [[left, top], [right, top], [right, bottom], [left, bottom]],
                fill,
            );
        }
        let corners = [
            ([left + radius, top + radius], 180.0),
            ([right - radius, top + radius], 270.0),
            ([right - radius, bottom - radius], 0.0),
            ([left + radius, bottom - radius], 90.0),
        ];
        Self::polygon(
            corners
                .into_iter()
                .flat_map(|(centre, from)| arc(centre, [radius; 2], from, from + 90.0)),
            fill,
        )
    }
}
