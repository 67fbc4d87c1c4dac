//! Enumerations that a later release of the C library may add values to.

use crate::call::static_text;
use crate::sys::{cardgolf_name, cardgolf_reason_name, cardgolf_status_name};
use crate::{Reason, Status};

/// Declares an enumeration, with a method for each of the library's tables that name its values.
macro_rules! open_enum {
    ($(#[$doc:meta])* $name:ident $(, $method:ident = $table:ident)* {
        $($(#[$variant_doc:meta])* $variant:ident = $value:literal,)*
    }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $name {
            $($(#[$variant_doc])* $variant,)*
            /// A value that this version of the crate does not know.
            Unknown(i32),
        }

        impl $name {
            /// The pinned number, by which lists in views are indexed.
            pub const fn value(self) -> i32 {
                match self {
                    $(Self::$variant => $value,)*
                    Self::Unknown(value) => value,
                }
            }

            $(
                /// The library's text for this value, or "" if there is none.
                pub fn $method(self) -> &'static str {
                    $crate::open_enum::name($table, self.value())
                }
            )*
        }

        impl From<i32> for $name {
            fn from(value: i32) -> Self {
                match value {
                    $($value => Self::$variant,)*
                    _ => Self::Unknown(value),
                }
            }
        }

        impl $crate::fields::Field for $name {
            fn read(raw: i32) -> Self {
                raw.into()
            }
        }
    };
}

pub fn name(table: i32, value: i32) -> &'static str {
    // SAFETY: any numbers are allowed, and the result is a static string.
    unsafe { static_text(cardgolf_name(table, value)) }
}

impl Status {
    /// For a broken rule or claim, its id, such as "skip_not_allowed".
    pub fn name(self) -> &'static str {
        // SAFETY: any number is allowed, and the result is a static string.
        unsafe { static_text(cardgolf_status_name(self.value())) }
    }
}

impl Reason {
    /// Such as "makes_pair", or "" if there is none.
    pub fn name(self) -> &'static str {
        // SAFETY: any number is allowed, and the result is a static string.
        unsafe { static_text(cardgolf_reason_name(self.value())) }
    }
}
