// RapidJSON, under a namespace of our own so that a host's copy never meets it.
// Only the .cpp files of this folder include it.
#pragma once

#define RAPIDJSON_NAMESPACE cardgolf_rapidjson
#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>
#include <rapidjson/writer.h>
#undef RAPIDJSON_NAMESPACE

namespace cardgolf::json {
namespace rapid = ::cardgolf_rapidjson;
}  // namespace cardgolf::json
