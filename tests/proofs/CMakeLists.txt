# ctest runs the quick form of each proof; scripts/prove.sh runs the full forms.
add_executable(proofs proofs.cpp)
target_link_libraries(proofs PRIVATE cardgolf_private cardgolf::static GTest::gtest_main)
target_include_directories(proofs PRIVATE ${PROJECT_SOURCE_DIR}/tests)
cardgolf_warnings(proofs)
gtest_discover_tests(proofs TEST_FILTER "QuickProof.*" DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
