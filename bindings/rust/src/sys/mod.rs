//! The declarations of cardgolf.h. The macros also describe them to `header_test`, which has a C++
//! compiler compare them with the header.

#![allow(non_camel_case_types)]
// A function or constant that the crate leaves unused is a gap in the wrapper.
#![deny(dead_code)]

/// C's `char`, whose sign differs between platforms. It is only ever pointed to.
#[repr(transparent)]
pub struct Char(u8);

macro_rules! handles {
    ($($name:ident),*) => {$(
        #[repr(C)]
        pub struct $name([u8; 0]);

        #[cfg(test)]
        c_type!($name = stringify!($name));
    )*};
}

macro_rules! structs {
    ($(struct $name:ident { $($field:ident: $type:ty,)* })*) => {
        $(
            #[repr(C)]
            #[derive(Clone, Copy)]
            pub struct $name { $(pub $field: $type,)* }

            impl Default for $name {
                fn default() -> Self {
                    // SAFETY: every field is made of numbers or raw pointers.
                    unsafe { std::mem::zeroed() }
                }
            }

            #[cfg(test)]
            c_type!($name = stringify!($name));
        )*

        #[cfg(test)]
        pub fn struct_claims() -> Vec<String> {
            use super::header_test::{field_claim, layout_claim};
            vec![$(
                layout_claim::<$name>(),
                $(field_claim::<$name, $type>(
                    stringify!($field), std::mem::offset_of!($name, $field)),)*
            )*]
        }
    };
}

macro_rules! functions {
    ($(fn $name:ident($($argument:ident: $type:ty),*) $(-> $result:ty)?;)*) => {
        extern "C" { $(pub fn $name($($argument: $type),*) $(-> $result)?;)* }

        #[cfg(test)]
        pub fn function_claims() -> Vec<String> {
            use super::header_test::{function_claim, CType};
            vec![$(function_claim(
                stringify!($name), &[$(<$type>::c_name()),*], &[$(<$result>::c_name())?])),*]
        }
    };
}

macro_rules! constants {
    ($($name:ident: $type:ty = $value:literal;)*) => {
        $(pub const $name: $type = $value;)*

        #[cfg(test)]
        pub fn constant_claims() -> Vec<String> {
            vec![$(format!("{} == {}", stringify!($name), $value)),*]
        }
    };
}

#[cfg(test)]
#[macro_use]
mod header_test;

mod constants;
mod functions;
mod types;

pub use constants::*;
pub use functions::*;
pub use types::*;
