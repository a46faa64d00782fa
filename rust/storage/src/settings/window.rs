//! How large the window is, and where it goes. All numbers are physical pixels.

/// Across, then down.
pub type Pixels = [i32; 2];

/// The width that the interface is laid out for, on a screen of ordinary density.
const BASE_WIDTH: f64 = 1280.0;
const ASPECT: f64 = 16.0 / 9.0;
/// The least and the most of a large screen that the first window takes.
const SHARES: [f64; 2] = [0.75, 0.9];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Area {
    pub corner: Pixels,
    pub size: Pixels,
}

#[derive(Debug, Clone, Copy)]
pub struct Screen {
    /// Where a window's inside may lie, clear of the desktop's panels and its own frame.
    pub room: Area,
    /// 1 on an ordinary screen, and 2 on a Retina one.
    pub density: f64,
}

/// Where a window goes, wholly on one screen. With no `size` it suits that screen. With no
/// `corner`, or one that leaves it off every screen, it is in the middle of `home`.
pub fn place(size: Option<Pixels>, corner: Option<Pixels>, home: Screen, all: &[Screen]) -> Area {
    let size_on = |screen: Screen| size.unwrap_or_else(|| screen.first_size());
    let found = corner.and_then(|corner| {
        let shown = |screen: &Screen| screen.room.overlap(Area { corner, size: size_on(*screen) });
        all.iter().copied().filter(|screen| shown(screen) > 0).max_by_key(shown)
    });
    let screen = found.unwrap_or(home);
    let Area { corner: least, size: room } = screen.room;
    let size = [0, 1].map(|axis| size_on(screen)[axis].min(room[axis]));
    let corner = [0, 1].map(|axis| {
        let slack = room[axis] - size[axis];
        match found.and(corner) {
            Some(corner) => corner[axis].clamp(least[axis], least[axis] + slack),
            None => least[axis] + slack / 2,
        }
    });
    Area { corner, size }
}

impl Screen {
    fn first_size(self) -> Pixels {
        let [across, down] = self.room.size.map(f64::from);
        let [least, most] = SHARES.map(|share| share * across.min(down * ASPECT));
        let width = (BASE_WIDTH * self.density).min(most).max(least).max(BASE_WIDTH);
        let steps = (width / 16.0).round() as i32;
        [steps * 16, steps * 9]
    }
}

impl Area {
    fn overlap(self, other: Self) -> i64 {
        let along = |axis: usize| {
            let end = |area: Self| area.corner[axis] + area.size[axis];
            i64::from(end(self).min(end(other)) - self.corner[axis].max(other.corner[axis])).max(0)
        };
        along(0) * along(1)
    }
}
