cmake_minimum_required(VERSION 3.25)
project(Cinderblock VERSION 0.1.0 LANGUAGES C CXX)

option(BUILD_TESTING "Build the tests" ON)
option(CMAKE_UNITY_BUILD "Compile each folder as one file, which is several times faster" ON)
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_package(PkgConfig REQUIRED)
foreach(package CLI11 fmt glm nlohmann_json OpenAL SDL2 SDL2_image TBB Threads tl-expected tomlplusplus zstd)
    find_package(${package} REQUIRED)
endforeach()
foreach(package imgui libenet libsodium stb)
    pkg_check_modules(${package} REQUIRED IMPORTED_TARGET ${package})
endforeach()

add_library(project_options INTERFACE)
target_compile_options(project_options INTERFACE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wold-style-cast -Wnon-virtual-dtor
    -Woverloaded-virtual -Wimplicit-fallthrough -Wno-sign-conversion -Wno-missing-field-initializers
    # A fused multiply-add rounds differently, and prediction must be exact between machines.
    -ffp-contract=off
    -fno-math-errno -fno-trapping-math)

# Makes the target for one folder: engine/voxel becomes engine_voxel. Its include path holds a link to
# that folder alone, so including a header of a folder that is not listed under USES fails the build.
function(add_folder folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;PRIVATELY")
    file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
    string(REPLACE "/" "_" target ${path})
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "_main\\.cpp$")

    set(include_root ${PROJECT_BINARY_DIR}/include/${target})
    cmake_path(GET path PARENT_PATH parent)
    file(MAKE_DIRECTORY ${include_root}/${parent})
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${path} ${include_root}/${path} SYMBOLIC)

    add_library(${target} STATIC ${sources})
    target_include_directories(${target} PUBLIC ${include_root})
    target_link_libraries(${target} PUBLIC project_options ${arg_USES} PRIVATE ${arg_PRIVATELY})
endfunction()

# The programs look for their files in ../share/cinderblock, next to their own folder.
set(staged ${PROJECT_BINARY_DIR}/share/cinderblock)
file(MAKE_DIRECTORY ${staged}/fonts)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/assets ${staged}/assets SYMBOLIC)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/levels ${staged}/levels SYMBOLIC)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/CHANGELOG.md ${staged}/CHANGELOG.md SYMBOLIC)
set(font_folders /usr/share/fonts/truetype/jetbrains-mono /usr/share/fonts/truetype/droid)
find_file(MAIN_FONT JetBrainsMono-Bold.ttf PATHS ${font_folders} REQUIRED)
find_file(FALLBACK_FONT DroidSansFallbackFull.ttf PATHS ${font_folders} REQUIRED)
configure_file(${MAIN_FONT} ${staged}/fonts/main.ttf COPYONLY)
configure_file(${FALLBACK_FONT} ${staged}/fonts/fallback.ttf COPYONLY)

add_subdirectory(engine)
add_subdirectory(game)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
