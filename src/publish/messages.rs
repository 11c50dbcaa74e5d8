//! The page's words, in the user's language.

use std::collections::BTreeMap;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use serde_json::{Value, json};

use crate::picture::escaped;
use crate::translation::Locale;

/// The pieces of each message by its id, in the form that `words.js` describes.
pub struct Messages(BTreeMap<&'static str, Value>);

impl Messages {
    pub fn new() -> Self {
        let mut messages = BTreeMap::new();
        // English comes first, and stays where a language is not finished.
        for locale in [Locale::ENGLISH, Locale::current()] {
            let resource = fluent_syntax::parser::parse_runtime(locale.source());
            for entry in resource.expect("the build script has parsed it").body {
                if let Entry::Message(message) = entry {
                    messages.extend(message.value.map(|value| (message.id.name, pieces(&value))));
                }
            }
        }
        Self(messages)
    }

    /// The messages whose ids the script has in quotes.
    pub fn used_by(&self, script: &str) -> BTreeMap<&str, &Value> {
        let messages = script.split('"').filter_map(|id| self.0.get_key_value(id));
        messages.map(|(&id, pieces)| (id, pieces)).collect()
    }

    /// A message with no arguments. Its backticks mark keys of the keyboard.
    pub fn html(&self, id: &str) -> Option<String> {
        let text = String::from_iter(self.0.get(id)?.as_array()?.iter().filter_map(Value::as_str));
        let text = escaped(&text).replace('"', "&quot;");
        let mark = |(index, part): (usize, &str)| {
            if index % 2 == 1 { format!("<kbd>{part}</kbd>") } else { part.into() }
        };
        Some(text.split('`').enumerate().map(mark).collect())
    }
}

fn pieces(pattern: &Pattern<&str>) -> Value {
    use InlineExpression::VariableReference;
    let piece = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => json!(value),
        PatternElement::Placeable { expression: Expression::Inline(VariableReference { id }) } => {
            json!({ "name": id.name })
        }
        PatternElement::Placeable {
            expression: Expression::Select { selector: VariableReference { id }, variants },
        } => {
            let forms = variants.iter().map(|variant| {
                let (VariantKey::Identifier { name: form }
                | VariantKey::NumberLiteral { value: form }) = variant.key;
                (form, pieces(&variant.value))
            });
            json!({ "name": id.name, "forms": BTreeMap::from_iter(forms) })
        }
        PatternElement::Placeable { .. } => json!(""),
    };
    pattern.elements.iter().map(piece).collect()
}
