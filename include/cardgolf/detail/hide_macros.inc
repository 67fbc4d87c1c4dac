// Puts aside the hosts' macros that share a name with something of ours: Qt's `slots`, Unreal's
// `check` and `verify`, and Windows' `min` and `max`. restore_macros.inc brings them back.
#pragma push_macro("slots")
#pragma push_macro("check")
#pragma push_macro("verify")
#pragma push_macro("min")
#pragma push_macro("max")
#undef slots
#undef check
#undef verify
#undef min
#undef max
