configure_file(engines/common/version.h.in "${RECKONER_GENERATED}/engines/common/version.h")

reckoner_add_layer(engines
  USES fmt::fmt tl::expected nlohmann_json::nlohmann_json PkgConfig::GMP PkgConfig::YAML Threads::Threads)
target_include_directories(engines PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_include_directories(engines SYSTEM PUBLIC "${RECKONER_GENERATED}")

# pending-begin
file(GLOB_RECURSE judge_files CONFIGURE_DEPENDS judge/*.cpp)
if(judge_files)
reckoner_add_layer(judge USES engines)
else()
add_library(judge INTERFACE)
target_link_libraries(judge INTERFACE engines)
endif()
# pending-end

reckoner_add_layer(cli USES judge CLI11::CLI11 PRECOMPILE <CLI/CLI.hpp>)
reckoner_optimise_lightly(cli -O1)
add_executable(reckon cli/main.cpp)
reckoner_optimise_lightly(reckon -O1)
target_link_libraries(reckon PRIVATE cli)

# pending-begin
file(GLOB present RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS cli/*/*_command.h)
foreach(h IN LISTS present)
  get_filename_component(h ${h} NAME_WE)
  target_compile_definitions(reckon PRIVATE HAVE_${h})
endforeach()
# pending-end
