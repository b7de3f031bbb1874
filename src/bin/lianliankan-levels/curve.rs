//! A pack's difficulty, drawn in text.

/// Filled to none, one and up to eight eighths of their height.
const BLOCKS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
/// With the axis, this fits a terminal of 80 columns.
const WIDTH: usize = 72;

/// A column for each level, and a line for each point of difficulty. A long pack takes several charts.
pub fn draw(difficulties: &[f64]) -> String {
    let top = difficulties.iter().fold(1.0, |top, it| it.ceil().max(top)) as usize;
    let width = (WIDTH / difficulties.len()).clamp(1, 4);
    let mut lines = Vec::new();
    for (first, levels) in (1..).step_by(WIDTH).zip(difficulties.chunks(WIDTH)) {
        for height in (1..=top).rev() {
            let column = |difficulty: &f64| {
                let eighths = (difficulty - (height - 1) as f64).clamp(0.0, 1.0) * 8.0;
                BLOCKS[eighths.round() as usize].to_string().repeat(width)
            };
            lines.push(format!(
                "{height:>3} |{}",
                levels.iter().map(column).collect::<String>()
            ));
        }
        lines.push(format!("    +{}", "-".repeat(levels.len() * width)));
        // Narrow columns have room for only some of their numbers.
        let step = if width < 3 { 6 } else { 1 };
        let numbers = (first..first + levels.len()).step_by(step);
        let numbers = numbers.map(|number| format!("{number:<room$}", room = step * width));
        lines.push(format!("     {}", numbers.collect::<String>()));
    }
    let lines: Vec<&str> = lines.iter().map(|line| line.trim_end()).collect();
    lines.join("\n")
}
