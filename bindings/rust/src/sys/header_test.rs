//! Compares the declarations with cardgolf.h. A claim is a C++ expression that must be true.

use std::collections::BTreeSet;
use std::io::Write;
use std::process::{Command, Stdio};

use super::*;
use crate::enums::*;

const HEADER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/include/cardgolf.h");

pub trait CType {
    fn c_name() -> String;
}

macro_rules! c_type {
    ($($type:ty = $name:expr),*) => {$(
        impl $crate::sys::header_test::CType for $type {
            fn c_name() -> String {
                $name.into()
            }
        }
    )*};
}

c_type!(Char = "char", u8 = "uint8_t", i16 = "int16_t", i32 = "int32_t", u32 = "uint32_t");
c_type!(u64 = "uint64_t", f32 = "float", f64 = "double");

impl<T: CType> CType for *const T {
    fn c_name() -> String {
        T::c_name() + " const*"
    }
}

impl<T: CType> CType for *mut T {
    fn c_name() -> String {
        T::c_name() + "*"
    }
}

impl<T: CType, const N: usize> CType for [T; N] {
    fn c_name() -> String {
        format!("std::type_identity_t<{}>[{N}]", T::c_name())
    }
}

pub fn layout_claim<Struct: CType>() -> String {
    let (name, size, alignment) = (Struct::c_name(), size_of::<Struct>(), align_of::<Struct>());
    format!("sizeof({name}) == {size} && alignof({name}) == {alignment}")
}

pub fn field_claim<Struct: CType, Field: CType>(field: &str, offset: usize) -> String {
    let (name, field, of_type) = (Struct::c_name(), field.replace("r#", ""), Field::c_name());
    format!(
        "offsetof({name}, {field}) == {offset} && \
         std::is_same_v<decltype({name}::{field}), {of_type}>"
    )
}

pub fn function_claim(name: &str, arguments: &[String], result: &[String]) -> String {
    let result = result.first().map_or("void", String::as_str);
    format!("std::is_same_v<decltype({name}), {result}({})>", arguments.join(", "))
}

fn variant_claim(&(prefix, variant, value): &(&str, &str, i32)) -> String {
    let mut name = String::from(prefix);
    for (n, letter) in variant.char_indices() {
        if n > 0 && letter.is_uppercase() {
            name.push('_');
        }
        name.push(letter.to_ascii_uppercase());
    }
    format!("{name} == {value}")
}

fn claims() -> Vec<String> {
    let enums = [
        Status::CONSTANTS,
        GameKind::CONSTANTS,
        Phase::CONSTANTS,
        MoveKind::CONSTANTS,
        Lie::CONSTANTS,
        Shot::CONSTANTS,
        Impact::CONSTANTS,
        Category::CONSTANTS,
        Difficulty::CONSTANTS,
        Zone::CONSTANTS,
        Reshuffle::CONSTANTS,
        Level::CONSTANTS,
        Until::CONSTANTS,
    ];
    let variants = enums.concat().iter().map(variant_claim).collect();
    [variants, constant_claims(), struct_claims(), function_claims()].concat()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
}

#[test]
fn declarations_match_the_header() {
    let mut compiler = Command::new("c++")
        .args(["-std=c++20", "-fsyntax-only", "-include", HEADER, "-xc++", "-"])
        .stdin(Stdio::piped())
        .spawn()
        .unwrap();
    let mut source = compiler.stdin.take().unwrap();
    writeln!(source, "#include <cstddef>\n#include <type_traits>").unwrap();
    for claim in claims() {
        writeln!(source, "static_assert({claim});").unwrap();
    }
    drop(source);
    assert!(compiler.wait().unwrap().success());
}

#[test]
fn nothing_in_the_header_is_left_out() {
    let code = Command::new("c++").args(["-E", "-P", "-xc++", HEADER]).output().unwrap().stdout;
    let (code, claims) = (String::from_utf8(code).unwrap(), claims().join("\n"));
    let mut names: BTreeSet<&str> = words(&code)
        .filter(|word| word.to_lowercase().starts_with("cardgolf_"))
        .filter(|word| !code.contains(&format!("enum {word} ")))
        .collect();
    assert!(names.contains("cardgolf_game_apply") && names.contains("CARDGOLF_OK"));
    for word in words(&claims) {
        names.remove(word);
    }
    assert_eq!(names, BTreeSet::new());
}
