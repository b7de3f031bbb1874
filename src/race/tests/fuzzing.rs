//! Damaging messages. `FUZZ_CASES` and `FUZZ_SEED` make a longer run of each fuzzer.

use serde_json::{Value, json};

use crate::round::tests::Choices;

/// The seeded choices, and the count of cases.
pub(crate) fn settings(cases: u64) -> (Choices, u64) {
    let setting = |name, default| std::env::var(name).map_or(default, |it| it.parse().unwrap());
    (
        Choices(setting("FUZZ_SEED", 1)),
        setting("FUZZ_CASES", cases),
    )
}

/// Damaged bytes seldom get past the parser, so most mutants are sound JSON with a wrong value.
pub(crate) fn mutant(text: &str, choices: &mut Choices) -> String {
    if choices.below(4) == 0 {
        return damage_text(text, choices);
    }
    let mut value = serde_json::from_str(text).unwrap();
    for _ in 0..=choices.below(2) {
        damage_value(&mut value, choices);
    }
    value.to_string()
}

fn damage_text(text: &str, choices: &mut Choices) -> String {
    let mut bytes = text.as_bytes().to_vec();
    let at = choices.below(bytes.len().max(1));
    match choices.below(4) {
        _ if bytes.is_empty() => bytes.push(b'"'),
        0 => bytes.truncate(at),
        1 => bytes.insert(at, b"[]{}\",:-9\\e"[choices.below(11)]),
        2 => drop(bytes.splice(at..at, [b'['; 200])),
        _ => bytes[at] ^= 1 << choices.below(8),
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

fn damage_value(value: &mut Value, choices: &mut Choices) {
    let goes_deeper = choices.below(8) > 0;
    match value {
        Value::Object(fields) if goes_deeper && !fields.is_empty() => {
            let at = choices.below(fields.len());
            damage_value(fields.values_mut().nth(at).unwrap(), choices);
        }
        Value::Array(items) if !items.is_empty() => {
            let at = choices.below(items.len());
            match choices.below(8) {
                0 => drop(items.remove(at)),
                1 => items.push(items[at].clone()),
                2 => items.swap(0, at),
                _ => damage_value(&mut items[at], choices),
            }
        }
        Value::String(text) if goes_deeper => *text = damage_text(text, choices),
        Value::Bool(truth) => *truth = !*truth,
        Value::Number(_) if choices.below(2) == 0 => *value = choices.below(8).into(),
        _ => {
            let mut odd = json!([
                -1, 255, i32::MAX, i32::MIN, u32::MAX, i64::MAX, i64::MIN, u64::MAX, 0.5, null, [],
                "mist", "reshuffle", {"prop": "firecracker"}, {"match": [0, 0, 0, 1]},
            ]);
            let odd = odd.as_array_mut().unwrap();
            *value = odd.swap_remove(choices.below(odd.len()));
        }
    }
}
