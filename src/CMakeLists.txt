configure_file(engines/common/version.h.in "${RECKONER_GENERATED}/engines/common/version.h")

reckoner_add_layer(engines
  USES fmt::fmt tl::expected nlohmann_json::nlohmann_json PkgConfig::GMP PkgConfig::ICU PkgConfig::YAML Threads::Threads)
target_include_directories(engines PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_include_directories(engines SYSTEM PUBLIC "${RECKONER_GENERATED}")

# The change exercise's function on its own, for C programs to link.
add_library(makechange STATIC engines/change/makechange.cpp)
target_include_directories(makechange PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
set_target_properties(makechange PROPERTIES POSITION_INDEPENDENT_CODE ON)

reckoner_add_layer(judge USES engines PkgConfig::ZIP PkgConfig::CMARK $<$<PLATFORM_ID:Windows>:ntdll>)
reckoner_optimise_lightly(judge -O1)

reckoner_add_layer(cli USES judge CLI11::CLI11 PRECOMPILE <CLI/CLI.hpp>)
reckoner_optimise_lightly(cli -O1)
add_executable(reckon cli/main.cpp)
reckoner_optimise_lightly(reckon -O1)
target_link_libraries(reckon PRIVATE cli)

if(NOT RECKONER_GUI)
  return()
endif()

set(CMAKE_AUTOMOC ON)

reckoner_add_layer(storage USES engines Qt6::Sql)
reckoner_add_layer(models USES storage judge Qt6::Gui PRECOMPILE <QtCore>)

# Forms are compiled here rather than by AUTOUIC, which would have to be told each folder of forms/.
function(reckoner_add_forms target)
  foreach(form IN LISTS ARGN)
    get_filename_component(stem "${form}" NAME_WE)
    set(header "${RECKONER_GENERATED}/ui_${stem}.h")
    add_custom_command(OUTPUT "${header}" COMMAND Qt6::uic -o "${header}" "${form}" DEPENDS "${form}" VERBATIM)
    set_source_files_properties("${header}" PROPERTIES SKIP_AUTOGEN ON)
    target_sources(${target} PRIVATE "${header}")
  endforeach()
endfunction()

file(GLOB_RECURSE forms CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/forms/*.ui")
reckoner_add_layer(ui USES models Qt6::Widgets Qt6::Svg Qt6::PrintSupport PRECOMPILE <QtWidgets>)
reckoner_add_forms(ui ${forms})
if(WIN32)
  target_link_libraries(ui PRIVATE winmm)
else()
  # Only its headers: the library is loaded with the first sound, and may be absent.
  find_path(OPENAL_INCLUDE_DIR AL/alext.h REQUIRED)
  target_include_directories(ui SYSTEM PRIVATE "${OPENAL_INCLUDE_DIR}")
endif()

set(resources "${PROJECT_SOURCE_DIR}/resources")
file(GLOB_RECURSE artwork CONFIGURE_DEPENDS "${resources}/*.svg" "${resources}/*.qss")
qt_add_resources(ui artwork PREFIX / BASE "${resources}" FILES ${artwork})

reckoner_add_layer(app USES ui PRECOMPILE <QtWidgets>)
file(GLOB_RECURSE manual CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/*.md")
qt_add_resources(app manual PREFIX / BASE "${PROJECT_SOURCE_DIR}" FILES ${manual})

add_executable(reckoner app/main.cpp)
target_link_libraries(reckoner PRIVATE app)

foreach(target storage models ui app reckoner)
  reckoner_optimise_lightly(${target} -O1)
endforeach()
