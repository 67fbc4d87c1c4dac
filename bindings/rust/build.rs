//! Builds the static C library from the CMake project at the crate's root.

use std::env;

fn main() {
    let archives = env::var("OUT_DIR").expect("Cargo sets OUT_DIR");
    let msvc = env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|name| name == "msvc");
    let mut config = cmake::Config::new(".");
    if msvc {
        // There the cmake crate replaces CMake's default flags, those of the profile included.
        config.cxxflag("/O2 /EHsc /DNDEBUG");
    }
    // Always optimised: the bots would be too slow to use in a debug build of the host.
    config
        .profile("Release")
        .define("CARDGOLF_BUILD_PROGRAM", "OFF")
        .define("CARDGOLF_INSTALL", "OFF")
        .define("CMAKE_ARCHIVE_OUTPUT_DIRECTORY_RELEASE", &archives)
        .build_target("cardgolf_static")
        .build();

    let library = if msvc { "cardgolf_static" } else { "cardgolf" };
    println!("cargo:rustc-link-search=native={archives}");
    println!("cargo:rustc-link-lib=static={library}");
    for input in ["CMakeLists.txt", "cmake", "capi", "include", "src"] {
        println!("cargo:rerun-if-changed={input}");
    }
}
