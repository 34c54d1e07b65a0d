find_program(GLAD_PROGRAM glad REQUIRED)
set(glad_folder ${PROJECT_BINARY_DIR}/glad)
add_custom_command(
    OUTPUT ${glad_folder}/src/gl.c ${glad_folder}/include/glad/gl.h
    COMMAND ${GLAD_PROGRAM} --quiet --reproducible --api gl:core=3.3 --extensions GL_EXT_texture_filter_anisotropic
            --out-path ${glad_folder} c
    COMMENT "Generating the OpenGL loader")
add_library(glad STATIC ${glad_folder}/src/gl.c)
target_include_directories(glad SYSTEM PUBLIC ${glad_folder}/include)

add_folder(core USES fmt::fmt glm::glm tl::expected Threads::Threads
           PRIVATELY TBB::tbb zstd::libzstd_shared PkgConfig::libsodium)
add_folder(console USES engine_core)
add_folder(voxel USES engine_core PRIVATELY tomlplusplus::tomlplusplus)
add_folder(light USES engine_voxel)
add_folder(mesh USES engine_light)
add_folder(formats USES engine_voxel)
add_folder(net USES engine_core PRIVATELY PkgConfig::libenet)
add_folder(platform USES engine_core SDL2::SDL2 PRIVATELY SDL2_image::SDL2_image glad)
target_compile_definitions(engine_platform PUBLIC SDL_DISABLE_IMMINTRIN_H)
add_folder(render USES engine_mesh engine_platform glad PkgConfig::imgui PRIVATELY PkgConfig::stb)
add_folder(audio USES engine_voxel OpenAL::OpenAL PRIVATELY tomlplusplus::tomlplusplus)
target_compile_definitions(engine_audio PUBLIC AL_ALEXT_PROTOTYPES)
