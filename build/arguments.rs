//! Finds the arguments of a Fluent message. The tests of the translations use this file too.

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement};

/// Each use of an argument, and whether it is shown there or only chooses between variants.
pub fn uses<'a>(pattern: &Pattern<&'a str>) -> Vec<(&'a str, bool)> {
    let mut found = Vec::new();
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        match expression {
            Expression::Inline(inline) => found.extend(name(inline).map(|name| (name, true))),
            Expression::Select { selector, variants } => {
                found.extend(name(selector).map(|name| (name, false)));
                found.extend(variants.iter().flat_map(|variant| uses(&variant.value)));
            }
        }
    }
    found
}

fn name<'a>(expression: &InlineExpression<&'a str>) -> Option<&'a str> {
    match expression {
        InlineExpression::VariableReference { id } => Some(id.name),
        _ => None,
    }
}
