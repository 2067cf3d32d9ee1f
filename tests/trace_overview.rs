//! The heat map against the cells that it stands for.

mod oracle;

use gamedp::{Palette, Spec, Viewport, trace};
use oracle::{FORMS, Random, spec};

const PALETTE: Palette = [0x101010, 0xff0000, 0x00ff00, 0x0000ff, 0xfffefd];

fn view(width: usize, height: usize) -> Viewport {
    Viewport { rows_per_pixel: 1.0, columns_per_pixel: 1.0, width, height, ..Viewport::default() }
}

#[test]
fn each_pixel_shows_its_cell_at_that_step() {
    let piles: Vec<_> = Random(9).piles(30).iter().map(|pile| pile % 5).collect();
    let view =
        Viewport { top: -1.5, left: -2.25, rows_per_pixel: 0.7, columns_per_pixel: 1.3, ..view(28, 50) };
    for (form, order) in FORMS.into_iter().zip(["length", "rows-up", "columns", "memo", "length"]) {
        let fill = trace(&spec(form, &piles).with("order", order)).unwrap();
        for step in [0, 1, 200, fill.steps()] {
            let first = if order == "memo" { step } else { fill.pass(step).first };
            for (index, pixel) in fill.paint(step, &view, &PALETTE).unwrap().into_iter().enumerate() {
                let i = (view.top + (index / 28) as f64 * view.rows_per_pixel).floor() as i64;
                let j = (view.left + (index % 28) as f64 * view.columns_per_pixel).floor() as i64;
                match fill.look(&[i, j]).filter(|look| look.written <= step) {
                    _ if i < 0 || i > j || j >= 30 => assert_eq!(pixel, [0; 4]),
                    None => assert_eq!(pixel, [16, 16, 16, 255]),
                    Some(look) if look.written >= first && step < fill.steps() => {
                        assert_eq!(pixel, [255, 254, 253, 255]);
                    }
                    Some(look) => assert_eq!(Some(pixel[2].cmp(&pixel[0]) as i64), look.outlook, "{form}"),
                }
            }
        }
    }
}

#[test]
fn a_view_of_nothing_is_clear_and_a_vast_one_is_refused() {
    let fill = trace(&spec("pair", &[1, 2])).unwrap();
    for left in [f64::NAN, f64::INFINITY, -1e300, 4294967296.0] {
        assert_eq!(fill.paint(3, &Viewport { left, ..view(2, 2) }, &PALETTE).unwrap(), [[0; 4]; 4]);
    }
    assert_eq!(fill.paint(3, &view(usize::MAX, 2), &PALETTE).unwrap_err().reason(), "too-many-pixels");
}

/// The finished table as rows of text: `-` for low, `+` for high, and a space where no cell is.
fn sketch(spec: &Spec, view: Viewport) -> Vec<String> {
    let fill = trace(spec).unwrap();
    let mark = |pixel: &[u8; 4]| match pixel {
        [255, 0, 0, 255] => '-',
        [0, 0, 255, 255] => '+',
        [0, 0, 0, 0] => ' ',
        _ => '?',
    };
    let pixels = fill.paint(fill.steps(), &view, &PALETTE).unwrap();
    pixels.chunks(view.width).map(|row| row.iter().map(mark).collect()).collect()
}

#[test]
fn lines_wrap_and_layers_stand_side_by_side() {
    let line = Spec::new("take-away").with("n", 9);
    assert_eq!(sketch(&line, Viewport { wrap: 4, ..view(5, 3) }), ["-+++ ", "-+++ ", "-+   "]);
    assert_eq!(sketch(&line, view(6, 2)), ["-+++-+", "      "]);
    let grid = Spec::new("two-heaps").with("heaps", [1, 2]).with("rule", "nim");
    assert_eq!(sketch(&grid, view(4, 2)), ["-++ ", "+-+ "]);
    // Nothing used loses, since each of the two first picks leaves a win.
    let list = Spec::new("can-i-win").with("max", 2).with("target", 3);
    assert_eq!(sketch(&list, Viewport { wrap: 2, ..view(2, 2) }), ["-+", "+ "]);
    let source = "dp[i][j][k] = k == 5\nanswer = dp[3][1][4] + dp[3][2][4] + dp[4][1][5]";
    assert_eq!(sketch(&Spec::new("formula").with("source", source), view(5, 2)), ["--   ", "   + "]);
}
