find_package(doctest REQUIRED)
include(doctest)
pkg_check_modules(xcb REQUIRED IMPORTED_TARGET xcb)

add_folder(support USES engine_audio engine_platform game_server game_viewer doctest::doctest nlohmann_json::nlohmann_json
           PRIVATELY PkgConfig::libenet PkgConfig::xcb)
target_compile_definitions(tests_support PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS
                           CINDERBLOCK_TESTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
add_library(tests_main OBJECT support/tests_main.cpp)
target_link_libraries(tests_main PRIVATE doctest::doctest)

function(add_test_program folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(test_${folder} ${sources})
    target_link_libraries(test_${folder} PRIVATE tests_main tests_support ${ARGN})
    # Beside bin/, so that the shipped files are found in the same way.
    set_target_properties(test_${folder} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    doctest_discover_tests(test_${folder} TEST_PREFIX "${folder}: "
                           PROPERTIES TIMEOUT 300 SKIP_REGULAR_EXPRESSION "SKIPPED:")
endfunction()

add_test_program(engine engine_formats engine_mesh)
add_test_program(game game_apps game_sound game_ui game_view)
add_test_program(end_to_end)
add_dependencies(test_end_to_end programs)

add_library(stb_mesher STATIC bench/stb_mesher.c)
target_link_libraries(stb_mesher PUBLIC PkgConfig::stb)
add_folder(bench USES engine_mesh game_server game_viewer nlohmann_json::nlohmann_json PRIVATELY stb_mesher)
add_executable(cinderblock-bench bench/bench_main.cpp)
target_link_libraries(cinderblock-bench PRIVATE tests_bench CLI11::CLI11)
target_compile_definitions(cinderblock-bench PRIVATE CINDERBLOCK_VERSION="${PROJECT_VERSION}")
add_dependencies(cinderblock-bench cinderblock)
add_dependencies(test_end_to_end cinderblock-bench)
