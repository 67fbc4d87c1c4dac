// Brings back the macros that hide_macros.inc put aside.
#pragma pop_macro("slots")
#pragma pop_macro("check")
#pragma pop_macro("verify")
#pragma pop_macro("min")
#pragma pop_macro("max")
